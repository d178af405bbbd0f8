// The innermost loop of an ensemble, for a model with one coordinate and no time in its force.
// Its Vector has a lane for each member of a block.
#pragma once

#include <math.h>
#include <string.h>

#include "methods/steps.h"
#include "methods/trace.h"

ALWAYS_INLINE void note_energies(Block *block, Vector energies) {
  double energy[BLOCK_MEMBERS];
  memcpy(energy, &energies, sizeof energy);
  for (int i = 0; i < BLOCK_MEMBERS; i++) {
    const double change = fabs(energy[i] - block->first_energy[i]);
    const double largest = block->largest_change[i];
    block->largest_change[i] = largest < change ? change : largest;
  }
}

ALWAYS_INLINE void step_block(System system, Method method, double dt, int steps, Block *block) {
  Vector x;
  Vector v;
  memcpy(&x, block->x, sizeof x);
  memcpy(&v, block->v, sizeof v);
  State state = state_at(system, 0, x, v);
  for (int n = 0; n < steps; n++) {
    state = take_step(system, method, state, dt);
    note_energies(block, kinetic_energy(system, state.v) + state.field.potential);
  }
  memcpy(block->x, &state.x, sizeof x);
  memcpy(block->v, &state.v, sizeof v);
}
