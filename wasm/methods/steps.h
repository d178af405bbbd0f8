// Every method's step, compiled for the system that includes this: see methods/state.h.
#pragma once

#include "methods/methods.h"

#include "methods/euler.h"
#include "methods/rk4.h"
#include "methods/symplectic_euler.h"
#include "methods/verlet.h"

// With a constant `method` the switch vanishes and the step is inlined.
ALWAYS_INLINE State take_step(System system, Method method, State now, double dt) {
  switch (method) {
#define TAKE_STEP(step, ...)                                                                       \
  case METHOD_##step: return step(system, now, dt);
    EACH_METHOD(TAKE_STEP)
  default: return now;
  }
}
