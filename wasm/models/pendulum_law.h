// The pendulum's law, for one bob (pendulum.c) or for many (pendulum_ensemble.c). The file that
// includes this defines Vector, and Angle angle_of(Vector radians) with the members sin and
// versine.
#pragma once

#include "models/pendulum.h"

typedef struct {
  double mass, gravity, per_length, weight_times_length, drag_per_mass;
  bool has_drag; // a constant in each loop, so the compiler drops the test of it
} System;

typedef struct {
  Vector pull; // m/s²
  Vector potential;
} Field;

// listing: law
ALWAYS_INLINE Field field_at(System system, Vector x) {
  const Angle theta = angle_of(x * system.per_length); // sin θ and the versine, 1 − cos θ
  return (Field){.pull = -system.gravity * theta.sin,
                 .potential = system.weight_times_length * theta.versine};
}

ALWAYS_INLINE Vector acceleration(System system, Field field, double t, Vector v) {
  return system.has_drag ? field.pull - system.drag_per_mass * v : field.pull;
}

ALWAYS_INLINE Vector kinetic_energy(System system, Vector v) { return system.mass / 2 * v * v; }
// end listing

ALWAYS_INLINE System system_of(const Pendulum *p, bool has_drag) {
  return (System){.mass = p->mass,
                  .gravity = p->gravity,
                  .per_length = 1 / p->length,
                  .weight_times_length = p->mass * p->gravity * p->length,
                  .drag_per_mass = p->drag / p->mass,
                  .has_drag = has_drag};
}

// Model.step_block. A member beyond MODERATE_ANGLE counts as diverged.
bool step_pendulums(const void *constants, Method method, double dt, int steps, Block *block);
