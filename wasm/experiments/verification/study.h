// A convergence study, whether the core made its runs or a user brought them.
#pragma once

#include "experiments/experiment.h"

enum { MOST_LEVELS = 16 };

// The runs, from the coarsest to the finest.
typedef struct {
  size_t count;
  double steps[MOST_LEVELS];       // any measure that is proportional to the step
  double values[MOST_LEVELS];      // NaN where a run has none
  double noise[MOST_LEVELS];       // the size of round-off in each value
  double worst_noise[MOST_LEVELS]; // the most that round-off could be; may be left at 0
  double exact;                    // NaN if it is not known
} Study;

// `lead(context, table, row)` adds the cells that come before STUDY_COLUMNS in each row.
// Sets the STUDY_NUMBERS, and says what the order is worth.
void report_study(Job *job, Study *study, Grid *table,
                  void (*lead)(const void *context, Grid *table, size_t row), const void *context);

extern const Choice verdict_words[];

#define STUDY_NUMBERS                                                                              \
  {"order", "observed order", NULL, ".2f"}, {"limit", "Richardson limit", NULL, ".10g"}, {         \
    "gci", "grid convergence index", "%", ".2g"                                                    \
  }
#define STUDY_COLUMNS                                                                              \
  {"value", "value", NULL, ".10g"}, {"error", "error", NULL, ".2e"},                               \
      {"per-cent", "error", "%", ".3g"}, {"order", "order", NULL, ".2f"}, {                        \
    "verdict", "verdict", NULL, "s", verdict_words                                                 \
  }
