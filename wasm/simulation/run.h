// The stepping loop. It fills a short trace, shows it to the observers and reuses it, so a run of
// any length needs the same memory, and a diagnostic that nobody asks for costs nothing.
#pragma once

#include "models/model.h"

// An observer is the first member of the struct that holds its findings. Row 0 of each trace that
// it sees is the last row of the one before.
typedef struct Observer {
  void (*see)(struct Observer *self, Trace *trace);
  struct Observer *next;
} Observer;

typedef struct {
  const Model *model;
  const void *constants; // borrowed; they outlive the run
  Observer *observers;
  Method method;
  double dt;

  int64_t steps; // taken so far
  Point now;
  double kinetic, potential, energy, first_energy; // J
  double largest_change;                           // of the energy, J
  bool diverged; // the numbers left the range of doubles, and `now` is the last state before that
} Run;

Run start_run(const Model *model, const void *constants, Method method, double dt);
Run start_run_at(const Model *model, const void *constants, Method method, double dt, Point start);

// Observers see each trace in the order in which they were added.
void watch(Run *run, Observer *observer);

void advance_run(Run *run, int64_t steps);

double run_time(const Run *run);

// An energy (J) or a distance (m) below this may have lost digits to underflow as it was worked
// out.
#define FAINTEST 1e-250

bool starts_with_energy(const Run *run);

// These are NaN unless the run starts with energy.
double run_drift(const Run *run);
double relative_energy(const Run *run, double energy);
