#include "models/pendulum.h"

#include "math/trig.h"
#include "models/pendulum_exact.h"

typedef double Vector;

typedef struct {
  double mass, gravity, per_length, weight_times_length, drag_per_mass;
  bool has_drag, in_ensemble; // constants in each loop, so the compiler drops the tests of them
} System;

typedef struct {
  Vector pull; // m/s²
  double potential;
} Field;

ALWAYS_INLINE Trig angle_at(System system, Vector x) {
  const double angle = x * system.per_length;
  return system.in_ensemble ? trig_without_branches(angle) : trig_inline(angle);
}

// listing: law
ALWAYS_INLINE Field field_at(System system, Vector x) {
  const Trig theta = angle_at(system, x); // sin θ and the versine, 1 − cos θ
  return (Field){.pull = -system.gravity * theta.sin,
                 .potential = system.weight_times_length * theta.versine};
}

ALWAYS_INLINE Vector acceleration(System system, Field field, double t, Vector v) {
  return system.has_drag ? field.pull - system.drag_per_mass * v : field.pull;
}

ALWAYS_INLINE double kinetic_energy(System system, Vector v) { return system.mass / 2 * v * v; }
// end listing

#include "methods/block_loops.h"

ALWAYS_INLINE System system_of(const Pendulum *p, bool has_drag, bool in_ensemble) {
  return (System){.mass = p->mass,
                  .gravity = p->gravity,
                  .per_length = 1 / p->length,
                  .weight_times_length = p->mass * p->gravity * p->length,
                  .drag_per_mass = p->drag / p->mass,
                  .has_drag = has_drag,
                  .in_ensemble = in_ensemble};
}

static void fill(const void *constants, Method method, Trace *trace) {
  const Pendulum *pendulum = constants;
  if (pendulum->drag > 0) {
    fill_trace(system_of(pendulum, true, false), method, trace);
  } else {
    fill_trace(system_of(pendulum, false, false), method, trace);
  }
}

// A member beyond the reach of trig_without_branches counts as diverged.
static bool step_ensemble(const void *constants, Method method, double dt, int steps,
                          Block *block) {
  const Pendulum *pendulum = constants;
  step_block(system_of(pendulum, true, true), method, dt, steps, block);
  for (int i = 0; i < BLOCK_MEMBERS; i++) {
    const double reach = fabs(block->x[i]) + fabs(block->v[i]) * dt;
    if (!(reach < MODERATE_ANGLE * pendulum->length)) return false;
  }
  return true;
}

static Force force_at(const void *constants, double x, double v) {
  const System system = system_of(constants, true, false);
  const Field field = field_at(system, x);
  const double level = system.weight_times_length - field.potential; // m g L cos θ
  return (Force){acceleration(system, field, 0, v), field.potential,
                 level * system.per_length * system.per_length};
}

static Point on_arc(const Pendulum *pendulum, Bob bob) {
  return (Point){.x = {pendulum->length * bob.angle}, .v = {pendulum->length * bob.speed}};
}

static Point start(const void *constants) {
  const Pendulum *pendulum = constants;
  return on_arc(pendulum, (Bob){radians(pendulum->angle), radians(pendulum->angular_speed)});
}

static Point exact(const void *constants, double t) {
  const Pendulum *pendulum = constants;
  if (pendulum->drag > 0) return on_arc(pendulum, (Bob){NAN, NAN});
  const Orbit orbit = orbit_of(pendulum);
  return on_arc(pendulum, bob_at(&orbit, t));
}

double energy_of_top(const Pendulum *pendulum) {
  return 2 * pendulum->mass * pendulum->gravity * pendulum->length;
}

Pendulum read_pendulum(const Settings *settings) {
  return (Pendulum){.mass = number_or(settings, "mass", 1),
                    .length = number_of(settings, "length"),
                    .gravity = number_of(settings, "gravity"),
                    .drag = number_or(settings, "linear-drag", 0),
                    .angle = number_or(settings, "amplitude", 0),
                    .angular_speed = number_or(settings, "angular-speed", 0)};
}

static void read_constants(const Settings *settings, void *constants) {
  *(Pendulum *)constants = read_pendulum(settings);
}

static const Parameter parameters[] = {PENDULUM_PARAMETERS, ONE_METHOD("verlet"),
                                       TIME_STEP("0.01")};

const Model pendulum_model = {
    .name = "pendulum",
    .summary = "A bob on a rigid rod, with optional linear drag. x and v are along its arc.",
    .parameters = LIST(parameters),
    .coordinates = 1,
    .size = sizeof(Pendulum),
    .read = read_constants,
    .start = start,
    .exact = exact,
    .fill_trace = fill,
    .force_at = force_at,
    .step_block = step_ensemble,
};
