// The innermost loops of an ensemble, for a model with one coordinate and no time in its force.
// They are plain loops over arrays, which the compiler turns into SIMD if the force has no branch.
#pragma once

#include <math.h>

#include "methods/loops.h"

ALWAYS_INLINE void step_members(System system, Method method, double dt, int steps,
                                Block *restrict block, Field *restrict fields) {
  for (int n = 0; n < steps; n++) {
    for (int i = 0; i < BLOCK_MEMBERS; i++) {
      const State place = {.x = block->x[i], .field = fields[i]};
      const State next = take_step(system, method, with_velocity(system, place, block->v[i]), dt);
      block->x[i] = next.x;
      block->v[i] = next.v;
      fields[i] = next.field;
      const double energy = kinetic_energy(system, next.v) + next.field.potential;
      const double change = fabs(energy - block->first_energy[i]);
      const double largest = block->largest_change[i];
      block->largest_change[i] = largest < change ? change : largest;
    }
  }
}

ALWAYS_INLINE void step_block(System system, Method method, double dt, int steps, Block *block) {
  Field fields[BLOCK_MEMBERS];
  for (int i = 0; i < BLOCK_MEMBERS; i++) fields[i] = field_at(system, block->x[i]);
  switch (method) {
#define STEP_MEMBERS(step, ...)                                                                    \
  case METHOD_##step: step_members(system, METHOD_##step, dt, steps, block, fields); break;
    EACH_METHOD(STEP_MEMBERS)
  default: break;
  }
}
