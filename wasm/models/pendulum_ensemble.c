// The same law and the same methods as for one bob, compiled for a Vector of many.
#include "math/trig.h"
#include "math/trig_many.h"

typedef Many Vector;
typedef ManyTrig Angle;

ALWAYS_INLINE Angle angle_of(Vector radians) {
  Angle angle;
  trig_many(&radians, &angle);
  return angle;
}

#include "models/pendulum_law.h"

#include "methods/block_loops.h"

bool step_pendulums(const void *constants, Method method, double dt, int steps, Block *block) {
  const Pendulum *pendulum = constants;
  step_block(system_of(pendulum, true), method, dt, steps, block);
  for (int i = 0; i < BLOCK_MEMBERS; i++) {
    const double reach = fabs(block->x[i]) + fabs(block->v[i]) * dt;
    if (!(reach < MODERATE_ANGLE * pendulum->length)) return false;
  }
  return true;
}
