#include "models/pendulum.h"

#include "math/trig.h"
#include "models/pendulum_exact.h"

typedef double Vector;
typedef Trig Angle;

ALWAYS_INLINE Angle angle_of(Vector radians) { return trig_inline(radians); }

#include "models/pendulum_law.h"

#include "methods/loops.h"

static void fill(const void *constants, Method method, Trace *trace) {
  const Pendulum *pendulum = constants;
  if (pendulum->drag > 0) {
    fill_trace(system_of(pendulum, true), method, trace);
  } else {
    fill_trace(system_of(pendulum, false), method, trace);
  }
}

static Force force_at(const void *constants, double x, double v) {
  const System system = system_of(constants, true);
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
    .step_block = step_pendulums,
};
