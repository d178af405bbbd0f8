#include "models/oscillator.h"

#include "math/trig.h"

typedef double Vector;

typedef struct {
  double mass, stiffness, stiffness_per_mass;
} System;

typedef struct {
  Vector pull; // m/s²
  double potential;
} Field;

ALWAYS_INLINE Field field_at(System system, Vector x) {
  return (Field){.pull = -system.stiffness_per_mass * x, .potential = system.stiffness / 2 * x * x};
}

ALWAYS_INLINE Vector acceleration(System system, Field field, double t, Vector v) {
  return field.pull;
}

ALWAYS_INLINE double kinetic_energy(System system, Vector v) { return system.mass / 2 * v * v; }

#include "methods/loops.h"

static System system_of(const Oscillator *o) {
  return (System){o->mass, o->stiffness, o->stiffness / o->mass};
}

static void fill(const void *constants, Method method, Trace *trace) {
  fill_trace(system_of(constants), method, trace);
}

static Force force_at(const void *constants, double x, double v) {
  const System system = system_of(constants);
  const Field field = field_at(system, x);
  return (Force){field.pull, field.potential, system.stiffness};
}

double angular_frequency(const Oscillator *oscillator) {
  return sqrt(oscillator->stiffness / oscillator->mass);
}

static Point exact(const void *constants, double t) {
  const Oscillator *o = constants;
  const double omega = angular_frequency(o);
  const Trig phase = trig(omega * t);
  return (Point){.x = {o->x * phase.cos + o->v / omega * phase.sin},
                 .v = {o->v * phase.cos - o->x * omega * phase.sin}};
}

static Point start(const void *constants) {
  const Oscillator *o = constants;
  return (Point){.x = {o->x}, .v = {o->v}};
}

static void read_constants(const Settings *settings, void *constants) {
  *(Oscillator *)constants = (Oscillator){.mass = number_of(settings, "mass"),
                                          .stiffness = number_of(settings, "stiffness"),
                                          .x = number_of(settings, "x"),
                                          .v = number_of(settings, "v")};
}

static const Parameter parameters[] = {OSCILLATOR_PARAMETERS, ONE_METHOD("verlet"),
                                       TIME_STEP("0.01")};

const Model oscillator_model = {
    .name = "oscillator",
    .summary = "A mass on a spring.",
    .parameters = LIST(parameters),
    .coordinates = 1,
    .size = sizeof(Oscillator),
    .read = read_constants,
    .start = start,
    .exact = exact,
    .fill_trace = fill,
    .force_at = force_at,
};
