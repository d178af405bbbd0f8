// The method templates on a system of the test's own: a planet of unit mass, with GM = 1.
#include "check.h"
#include "math/trig.h"
#include "simulation/run.h"

typedef Plane Vector;

typedef struct {
  int fields, accelerations;
} Calls;

typedef struct {
  Calls *calls;
} System;

typedef struct {
  Vector pull;
  double potential;
} Field;

ALWAYS_INLINE Field field_at(System system, Vector x) {
  system.calls->fields++;
  const double r = sqrt(x[0] * x[0] + x[1] * x[1]);
  return (Field){.pull = x * (-1 / (r * r * r)), .potential = -1 / r};
}

ALWAYS_INLINE Vector acceleration(System system, Field field, double t, Vector v) {
  system.calls->accelerations++;
  return field.pull;
}

ALWAYS_INLINE double kinetic_energy(System system, Vector v) {
  return (v[0] * v[0] + v[1] * v[1]) / 2;
}

#include "methods/loops.h"

static void fill(const void *constants, Method method, Trace *trace) {
  fill_trace(*(const System *)constants, method, trace);
}

static const Model kepler = {.coordinates = 2, .fill_trace = fill};
static const double e = 0.3; // eccentricity; the semi-major axis is 1

// The orbit by its eccentric anomaly, which it reaches at the time anomaly − e sin(anomaly).
static Point orbit_at(double anomaly) {
  const double minor = sqrt(1 - e * e);
  const double rate = 1 / (1 - e * cos(anomaly));
  return (Point){.x = {cos(anomaly) - e, minor * sin(anomaly)},
                 .v = {-sin(anomaly) * rate, minor * cos(anomaly) * rate}};
}

static double error_with(Method method, int steps) {
  const System system = {&(Calls){0}};
  const double duration = (2 - e * sin(2)) - (0.5 - e * sin(0.5));
  Run run = start_run_at(&kepler, &system, method, duration / steps, orbit_at(0.5));
  advance_run(&run, steps);
  const Point end = orbit_at(2);
  return hypot(hypot(run.now.x[0] - end.x[0], run.now.x[1] - end.x[1]),
               hypot(run.now.v[0] - end.v[0], run.now.v[1] - end.v[1]));
}

// These symplectic methods are kicks and drifts, and neither changes x × v under a central force.
static void check_invariants(Method method) {
  const System system = {&(Calls){0}};
  Run run = start_run_at(&kepler, &system, method, 0.05, orbit_at(0.5));
  CHECK_NEAR(run.first_energy, -0.5, 1e-15, "the energy is −GM / 2a");
  advance_run(&run, 1000);
  CHECK(!run.diverged && run_drift(&run) > 0, "a negative energy has a drift too");
  const double momentum = run.now.x[0] * run.now.v[1] - run.now.x[1] * run.now.v[0];
  const double change = fabs(momentum - sqrt(1 - e * e));
  CHECK(method_facts[method].symplectic ? change < 1e-13 : change > 1e-9,
        "%s changes the angular momentum by %g", method_choices[method].name, change);
}

// Without drag only a new position costs an evaluation; with drag every acceleration does.
static void check_evaluations(Method method) {
  Calls calls = {0};
  const System system = {&calls};
  State state = state_at(system, 0, (Vector){1, 0}, (Vector){0, 1});
  calls = (Calls){0};
  for (int n = 0; n < 10; n++) state = take_step(system, method, state, 0.125);
  CHECK(state.t == 1.25 && calls.fields == 10 * method_facts[method].evaluations &&
            calls.accelerations == 10 * method_facts[method].evaluations_with_drag,
        "%s: %d fields and %d accelerations", method_choices[method].name, calls.fields,
        calls.accelerations);
}

int main(void) {
  for (Method method = 0; method < METHOD_COUNT; method++) {
    CHECK_NEAR(log2(error_with(method, 150) / error_with(method, 300)), method_facts[method].order,
               0.05, "the order of %s", method_choices[method].name);
    check_invariants(method);
    check_evaluations(method);
  }
}
