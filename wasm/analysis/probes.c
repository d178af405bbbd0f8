#include "analysis/probes.h"

#include "analysis/order.h"
#include "math/trig.h"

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

static Plane rates_of(const Walker *like, Plane state) {
  return (Plane){state[1], like->model->force_at(like->constants, state[0], state[1]).acceleration};
}

// Runge-Kutta on (x, v). Its error is far below that of any formula that takes the same steps.
static Plane truth_after(const Walker *like, Plane state, double h) {
  const Plane a = rates_of(like, state);
  const Plane b = rates_of(like, state + a * (h / 2));
  const Plane c = rates_of(like, state + b * (h / 2));
  return state + (a + 2 * b + 2 * c + rates_of(like, state + c * h)) * (h / 6);
}

// The root mean square over the whole run, since the error at any one step can be small by luck.
static double error_with(Walk walk, int steps, double end) {
  const double base = end / steps;
  walk.pacer.list_scale *= base / walk.pacer.base;
  walk.pacer.base = base;
  Plane truth = {walk.walker.x, walk.walker.v};
  double sum = 0;
  for (int i = 0; walk_time(&walk) < end; i++) {
    const double h = walk_towards(&walk, INFINITY);
    if (i == 8 * steps || !(h > 0)) return NAN;
    truth = truth_after(&walk.walker, truth, h);
    const double in_x = walk.walker.x - truth[0];
    const double in_v = (walk.walker.v - truth[1]) * walk.pacer.period / (2 * PI);
    sum += (in_x * in_x + in_v * in_v) * h;
  }
  return sqrt(sum / walk_time(&walk));
}

double probe_order(Walk start) {
  enum { COARSE = 480, FINE = 4 * COARSE };
  const Walker *walker = &start.walker;
  const double end = 0.4 * start.pacer.period;
  const double size =
      fabs(walker->x) + (fabs(walker->v) + fabs(walker->force.acceleration) * end / 2) * end;
  const double coarse = error_with(start, COARSE, end);
  if (!(coarse > 1e-9 * size)) return NAN;
  return observed_order(coarse, error_with(start, FINE, end), (double)FINE / COARSE);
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
