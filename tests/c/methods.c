// Every method against what its descriptor claims.
#include "check.h"
#include "fine_pendulum.h"
#include "math/trig.h"
#include "simulation/run.h"

// A general start and a run under half a period, so that no errors cancel.
static const Pendulum general = {
    .mass = 0.8, .length = 1.3, .gravity = 9.8, .angle = 60, .angular_speed = -90};
static const double duration = 0.9;

static double error_with(const Pendulum *pendulum, Method method, int steps, Fine truth) {
  Run run = start_run(&pendulum_model, pendulum, method, duration / steps);
  advance_run(&run, steps);
  return (double)hypotl(run.now.x[0] / pendulum->length - truth.angle,
                        run.now.v[0] / pendulum->length - truth.speed);
}

static void check_order(Method method, double drag) {
  Pendulum pendulum = general;
  pendulum.drag = drag;
  const Fine truth = fine_pendulum(&pendulum, duration);
  const double order =
      log2(error_with(&pendulum, method, 128, truth) / error_with(&pendulum, method, 256, truth));
  CHECK_NEAR(order, method_facts[method].order, 0.05, "%s with drag %g",
             method_choices[method].name, drag);
}

static Point one_step(Method method, double x, double v) {
  Run run = start_run_at(&pendulum_model, &general, method, 0.3, (Point){.x = {x}, .v = {v}});
  advance_run(&run, 1);
  return run.now;
}

// The Jacobian's determinant, by central differences that are good to about 1e-10.
static void check_area(Method method) {
  const double h = 1e-5;
  const Point left = one_step(method, 0.7 - h, 1.1);
  const Point right = one_step(method, 0.7 + h, 1.1);
  const Point down = one_step(method, 0.7, 1.1 - h);
  const Point up = one_step(method, 0.7, 1.1 + h);
  const double area = ((right.x[0] - left.x[0]) * (up.v[0] - down.v[0]) -
                       (up.x[0] - down.x[0]) * (right.v[0] - left.v[0])) /
                      (4 * h * h);
  CHECK(method_facts[method].symplectic ? fabs(area - 1) < 1e-9 : fabs(area - 1) > 1e-6,
        "a step of %s multiplies areas by %.12f", method_choices[method].name, area);
}

int main(void) {
  for (Method method = 0; method < METHOD_COUNT; method++) {
    check_order(method, 0);
    check_order(method, 0.6);
    check_area(method);
  }
}
