#include "simulation/run.h"

#include <math.h>

#include "math/extent.h"

static void step_into(const Run *run, int steps, Trace *trace) {
  trace->first_step = run->steps;
  trace->steps = steps;
  trace->dt = run->dt;
  for (int i = 0; i < run->model->coordinates; i++) {
    trace->values[X + i][0] = run->now.x[i];
    trace->values[VX + i][0] = run->now.v[i];
  }
  run->model->fill_trace(run->constants, run->method, trace);
}

static void move_to_end(Run *run, const Trace *trace) {
  const int row = trace->steps;
  run->steps += row;
  for (int i = 0; i < run->model->coordinates; i++) {
    run->now.x[i] = trace->values[X + i][row];
    run->now.v[i] = trace->values[VX + i][row];
  }
  run->kinetic = trace->values[KINETIC][row];
  run->potential = trace->values[POTENTIAL][row];
  run->energy = trace->values[ENERGY][row];
}

Run start_run_at(const Model *model, const void *constants, Method method, double dt, Point start) {
  Run run = {.model = model, .constants = constants, .method = method, .dt = dt, .now = start};
  Trace trace;
  step_into(&run, 0, &trace);
  move_to_end(&run, &trace);
  run.first_energy = run.energy;
  return run;
}

Run start_run(const Model *model, const void *constants, Method method, double dt) {
  return start_run_at(model, constants, method, dt, model->start(constants));
}

void watch(Run *run, Observer *observer) {
  Observer **end = &run->observers;
  while (*end) end = &(*end)->next;
  *end = observer;
}

// Cuts the trace before the first energy that, even as a multiple of E₀, is close to overflow.
// A NaN anywhere in the state reaches the last energy, so a sound trace needs no search.
static bool cut_if_diverged(const Run *run, Trace *trace, Extent energies) {
  const double *energy = trace->values[ENERGY];
  const double limit = 1e300 * (starts_with_energy(run) ? fmin(1, fabs(run->first_energy)) : 1);
  if (energies.high <= limit && energies.low >= -limit && !isnan(energy[trace->steps]))
    return false;
  int last = 0;
  while (last < trace->steps && fabs(energy[last + 1]) <= limit) last++;
  trace->steps = last;
  return true;
}

void advance_run(Run *run, int64_t steps) {
  Trace trace;
  for (int64_t left = steps; left > 0 && !run->diverged; left -= TRACE_STEPS) {
    step_into(run, left < TRACE_STEPS ? (int)left : TRACE_STEPS, &trace);
    Extent energies = extent_of(trace.values[ENERGY], trace.steps + 1);
    run->diverged = cut_if_diverged(run, &trace, energies);
    if (run->diverged) energies = extent_of(trace.values[ENERGY], trace.steps + 1);
    // listing: drift
    const double rise = energies.high - run->first_energy;
    const double fall = run->first_energy - energies.low;
    run->largest_change = fmax(run->largest_change, fmax(rise, fall));
    // end listing
    for (Observer *observer = run->observers; observer; observer = observer->next) {
      observer->see(observer, &trace);
    }
    move_to_end(run, &trace);
  }
}

double run_time(const Run *run) { return (double)run->steps * run->dt; }

bool starts_with_energy(const Run *run) { return fabs(run->first_energy) >= FAINTEST; }

double relative_energy(const Run *run, double energy) {
  return starts_with_energy(run) ? energy / run->first_energy : NAN;
}

double run_drift(const Run *run) { return fabs(relative_energy(run, run->largest_change)); }
