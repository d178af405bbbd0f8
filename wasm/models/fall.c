#include "models/fall.h"

#include "math/trig.h"

typedef double Vector;
typedef Fall System;

typedef struct {
  double potential;
} Field;

ALWAYS_INLINE Field field_at(System system, Vector x) {
  return (Field){system.mass * system.gravity * x};
}

ALWAYS_INLINE Vector acceleration(System system, Field field, double t, Vector v) {
  return -system.gravity;
}

ALWAYS_INLINE double kinetic_energy(System system, Vector v) { return system.mass / 2 * v * v; }

#include "methods/loops.h"

static void fill(const void *constants, Method method, Trace *trace) {
  fill_trace(*(const Fall *)constants, method, trace);
}

static Force force_at(const void *constants, double x, double v) {
  const State state = state_at(*(const Fall *)constants, 0, x, v);
  return (Force){state.a, state.field.potential, 0};
}

static Point exact(const void *constants, double t) {
  const Fall *fall = constants;
  return (Point){.x = {fall->x + (fall->v - fall->gravity * t / 2) * t},
                 .v = {fall->v - fall->gravity * t}};
}

static Point start(const void *constants) { return exact(constants, 0); }

static void read_constants(const Settings *settings, void *constants) {
  *(Fall *)constants = (Fall){number_of(settings, "mass"), number_of(settings, "gravity"),
                              number_of(settings, "x"), number_of(settings, "v")};
}

static const Parameter parameters[] = {MASS("1"),    GRAVITY("9.80665"),   START_X("1"),
                                       START_V("0"), ONE_METHOD("verlet"), TIME_STEP("0.01")};

const Model fall_model = {
    .name = "free-fall",
    .summary = "A body falling along the vertical. x is its height.",
    .parameters = LIST(parameters),
    .coordinates = 1,
    .size = sizeof(Fall),
    .read = read_constants,
    .start = start,
    .exact = exact,
    .fill_trace = fill,
    .force_at = force_at,
};
