#include "experiments/verification/study.h"

#include "analysis/extrapolation.h"

const Choice verdict_words[] = {[CONVERGING] = {"converging", "converging"},
                                [UNSETTLED] = {"unsettled", "not yet asymptotic"},
                                [OSCILLATING] = {"oscillating", "oscillating"},
                                [STALLED] = {"stalled", "not converging"},
                                [ROUND_OFF] = {"round-off", "round-off"},
                                [EXACT] = {"exact", "exact"},
                                {0}};

static const char *const meanings[] = {
    [UNSETTLED] = "The order is still changing from row to row, so the runs are not yet "
                  "asymptotic: do not trust the limit. Smaller steps may settle it.",
    [OSCILLATING] = "The last values swing from side to side, so they show no order and no limit.",
    [STALLED] = "The last step did not shrink the error, so there is no order and no limit.",
    [ROUND_OFF] = "The finest runs are down to round-off, where an order means nothing. Any order "
                  "given is from before that.",
    [EXACT] = "Every step gives the same answer to round-off: the method is exact here, or this "
              "number does not depend on the step.",
    [TOO_FEW] = "Too few of the runs have this number for an order."};

static const Estimate nothing = {TOO_FEW, NAN, NAN, NAN};

// From the values alone, for the three runs that end at `row`.
static Estimate from_values(const Study *s, size_t row) {
  if (row < 2) return nothing;
  const double steps[] = {s->steps[row], s->steps[row - 1], s->steps[row - 2]};
  const double values[] = {s->values[row], s->values[row - 1], s->values[row - 2]};
  return extrapolate(steps, values, s->noise[row]);
}

static Estimate estimate_at(const Study *s, size_t row) {
  if (isnan(s->exact) || row == 0) return from_values(s, row);
  const double steps[] = {s->steps[row], s->steps[row - 1]};
  const double errors[] = {s->values[row] - s->exact, s->values[row - 1] - s->exact};
  return compare_errors(steps, errors, s->noise[row]);
}

static bool is_at_floor(Verdict verdict) { return verdict == EXACT || verdict == ROUND_OFF; }

// Once the error has stopped falling, at a level that round-off can reach, round-off is the cause.
static void raise_noise(Study *study) {
  Study worst = *study;
  for (size_t row = 0; row < study->count; row++) {
    worst.noise[row] = fmax(study->noise[row], study->worst_noise[row]);
  }
  bool stopped = false;
  for (size_t row = 0; row < study->count; row++) {
    const Verdict verdict = estimate_at(study, row).verdict;
    stopped |= (verdict == OSCILLATING || verdict == STALLED) &&
               is_at_floor(estimate_at(&worst, row).verdict);
    if (stopped) study->noise[row] = worst.noise[row];
  }
}

void report_study(Job *job, Study *study, Grid *table,
                  void (*lead)(const void *context, Grid *table, size_t row), const void *context) {
  raise_noise(study);
  const size_t last = study->count - 1;
  const Estimate finest = from_values(study, last);
  const double known = isnan(study->exact) ? finest.limit : study->exact;
  const bool near_zero = isnan(study->exact) && fabs(known) < fabs(study->values[last] - known);

  Estimate estimate = nothing;
  double settled_order = NAN;
  for (size_t row = 0; row <= last; row++) {
    estimate = checked_against(estimate_at(study, row), estimate);
    if (estimate.verdict == CONVERGING) settled_order = estimate.order;
    const double error = study->values[row] - known;
    lead(context, table, row);
    ADD_CELLS(table, study->values[row], error, near_zero ? NAN : 100 * error / known,
              estimate.order, estimate.verdict == TOO_FEW ? NAN : (double)estimate.verdict);
  }

  const double gci = is_at_floor(finest.verdict) ? 0 : finest.gci;
  set_number(job, "order", estimate.verdict == ROUND_OFF ? settled_order : estimate.order);
  set_number(job, "limit", finest.limit);
  set_number(job, "gci", gci);
  if (near_zero) {
    add_note(job, "limit-near-zero",
             "The limit cannot be told from zero, so per cents, the grid convergence index among "
             "them, say little. Read the errors themselves.");
  }
  if (estimate.verdict != CONVERGING) {
    add_note(job, estimate.verdict == TOO_FEW ? "too-few" : verdict_words[estimate.verdict].name,
             "%s", meanings[estimate.verdict]);
  } else if (!isfinite(gci + finest.limit)) {
    add_note(job, "no-limit",
             "The last three values alone give no limit, or none that per cents can be taken of.");
  }
}
