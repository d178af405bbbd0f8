#pragma once

#include "methods/state.h"

// listing: step
// Explicit Euler: both the position and the velocity follow their present rates.
ALWAYS_INLINE State euler_step(System system, State now, double dt) {
  const Vector x = now.x + now.v * dt;
  const Vector v = now.v + now.a * dt;
  return state_at(system, now.t + dt, x, v);
}
// end listing
