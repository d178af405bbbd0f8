// What a sequence of runs with shrinking steps says about its own error.
#pragma once

typedef enum {
  CONVERGING,  // the error falls at a settled order
  UNSETTLED,   // it falls, but the order is still changing: the steps are not yet small enough
  OSCILLATING, // it changes sign
  STALLED,     // it does not fall
  ROUND_OFF,   // it has fallen as far as doubles allow
  EXACT,       // it was there from the start
  TOO_FEW,     // runs, to tell
} Verdict;

typedef struct {
  Verdict verdict;
  double order; // NaN unless CONVERGING or UNSETTLED
  double limit; // Richardson's estimate of the value at step zero; NaN if there is none
  double gci;   // Roache's grid convergence index: a cautious error bar on the finest value, in %
} Estimate;

// From three runs, the finest first. The ratios between their steps need not be equal.
// Differences no larger than `noise` are taken for round-off.
Estimate extrapolate(const double steps[3], const double values[3], double noise);

// The verdict and order from the errors of two runs, the finest first, when the true value is
// known.
Estimate compare_errors(const double steps[2], const double errors[2], double noise);

// Marks an estimate UNSETTLED if its order differs from that of the coarser one before it.
Estimate checked_against(Estimate estimate, Estimate coarser);
