#pragma once

#include "methods/state.h"

// listing: step
// Symplectic Euler: the velocity moves first, and the new velocity moves the position.
ALWAYS_INLINE State symplectic_euler_step(System system, State now, double dt) {
  const Vector v = now.v + now.a * dt;
  const Vector x = now.x + v * dt;
  return state_at(system, now.t + dt, x, v);
}
// end listing
