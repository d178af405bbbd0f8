#pragma once

#include "methods/state.h"

// listing: step
// Runge-Kutta 4: three trial states, and a weighted mean of the four sets of rates.
ALWAYS_INLINE State rk4_step(System system, State now, double dt) {
  const double h = dt / 2;
  const State p = state_at(system, now.t + h, now.x + now.v * h, now.v + now.a * h);
  const State q = state_at(system, now.t + h, now.x + p.v * h, now.v + p.a * h);
  const State r = state_at(system, now.t + dt, now.x + q.v * dt, now.v + q.a * dt);
  const Vector x = now.x + (now.v + 2 * p.v + 2 * q.v + r.v) * (dt / 6);
  const Vector v = now.v + (now.a + 2 * p.a + 2 * q.a + r.a) * (dt / 6);
  return state_at(system, now.t + dt, x, v);
}
// end listing
