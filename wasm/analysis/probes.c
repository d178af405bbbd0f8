#include "analysis/probes.h"

#include "analysis/order.h"
#include "math/trig.h"
#include "simulation/run.h"

enum { OUT_STEPS = 60 };

double walk_towards(Walk *walk, double end) {
  const double left = (end - walk->time.high) - walk->time.low;
  const double planned = next_step(&walk->pacer, &walk->walker, walk_time(walk));
  const bool last = planned > 0 && left < planned * 1.01;
  const double h = last && fabs(left - planned) > 1e-6 * planned ? left : planned;
  step_walker(&walk->walker, h);
  const Pair time = exact_sum(walk->time.high, h);
  walk->time = last ? (Pair){end, 0} : (Pair){time.high, walk->time.low + time.low};
  return h;
}

static double error_with(Walk walk, int steps, double end, Point truth) {
  const double base = end / steps;
  walk.pacer.list_scale *= base / walk.pacer.base;
  walk.pacer.base = base;
  for (int i = 0; walk_time(&walk) < end; i++) {
    if (i == 8 * steps || !(walk_towards(&walk, end) > 0)) return NAN;
  }
  const double in_x = walk.walker.x - truth.x[0];
  const double in_v = (walk.walker.v - truth.v[0]) * walk.pacer.period / (2 * PI);
  return sqrt(in_x * in_x + in_v * in_v);
}

double probe_order(Walk start) {
  enum { COARSE = 480, FINE = 4 * COARSE };
  const Walker *walker = &start.walker;
  const double end = 0.4 * start.pacer.period;
  Run reference = start_run(walker->model, walker->constants, METHOD_rk4_step, end / FINE);
  advance_run(&reference, FINE);
  const double size = fabs(walker->x) + fabs(reference.now.x[0]) + fabs(walker->v) * end;
  const double coarse = error_with(start, COARSE, end, reference.now);
  if (reference.diverged || !(coarse > 1e-9 * size)) return NAN;
  return observed_order(coarse, error_with(start, FINE, end, reference.now), (double)FINE / COARSE);
}

static Plane step_from(Walk walk, double dx, double dv) {
  walk.walker = resume_walker(&walk.walker, walk.walker.x + dx, walk.walker.v + dv, walk.walker.h0);
  walk_towards(&walk, INFINITY);
  return (Plane){walk.walker.x, walk.walker.v};
}

double probe_area(Walk start) {
  Walk walk = start;
  for (int i = 0; i < 4 * OUT_STEPS; i++) {
    Walk ahead = walk;
    if (walk_towards(&ahead, INFINITY) != walk.walker.h0 && i >= 10) break;
    walk = ahead;
  }
  const double dv = 1e-5 * (fabs(walk.walker.v) + walk.pacer.speed);
  const double dx = dv * walk.pacer.period / (2 * PI);
  const Plane by_x = (step_from(walk, dx, 0) - step_from(walk, -dx, 0)) / (2 * dx);
  const Plane by_v = (step_from(walk, 0, dv) - step_from(walk, 0, -dv)) / (2 * dv);
  return by_x[0] * by_v[1] - by_v[0] * by_x[1];
}

double probe_return(Walk start) {
  Walk walk = start;
  double steps[OUT_STEPS];
  for (int i = 0; i < OUT_STEPS; i++) steps[i] = walk_towards(&walk, INFINITY);
  const Walker out = walk.walker;
  turn_pacer(&walk.pacer, &out);
  walk.walker = start_walker(out.model, out.constants, out.formula, out.x, -out.v);
  for (int i = OUT_STEPS - 1; i >= 0; i--) {
    step_walker(&walk.walker, follows_state(walk.pacer.pattern)
                                  ? next_step(&walk.pacer, &walk.walker, 0)
                                  : steps[i]);
  }
  return fabs(walk.walker.x - start.walker.x);
}
