// The same law and the same methods as for one bob, compiled for a Vector of many.
#include "math/trig.h"
#include "math/trig_many.h"

// GCC and Clang give it +, − and products, lane by lane.
typedef double Vector __attribute__((vector_size(MANY * sizeof(double)), aligned(16)));

typedef struct {
  Vector sin, versine;
} Angle;

ALWAYS_INLINE Angle angle_of(Vector radians) {
  Angle angle;
  trig_many((const double *)&radians, (double *)&angle.sin, (double *)&angle.versine);
  return angle;
}

#include "models/pendulum_law.h"

#include "methods/block_loops.h"

bool step_pendulums(const void *constants, Method method, double dt, int steps, Block *block) {
  const Pendulum *pendulum = constants;
  if (pendulum->drag > 0) {
    step_block(system_of(pendulum, true), method, dt, steps, block);
  } else {
    step_block(system_of(pendulum, false), method, dt, steps, block);
  }
  for (int i = 0; i < BLOCK_MEMBERS; i++) {
    const double reach = fabs(block->x[i]) + fabs(block->v[i]) * dt;
    if (!(reach < MODERATE_ANGLE * pendulum->length)) return false;
  }
  return true;
}
