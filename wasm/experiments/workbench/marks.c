#include "experiments/workbench/marks.h"

const Choice test_choices[TEST_COUNT + 1] = {{"eye", "looks right"},
                                             {"fall", "free fall"},
                                             {"band", "energy band"},
                                             {"area", "keeps area"},
                                             {"reversal", "runs back"},
                                             {"self-order", "order against itself"},
                                             {"order", "order against truth"},
                                             {"drag-order", "order with drag"},
                                             {0}};

const Choice outcome_words[] = {{"fail", "✗ fails"}, {"pass", "✓ passes"}, {0}};

static Mark mark_if(bool applies, bool passes, double evidence) {
  return (Mark){applies ? (double)passes : NAN, evidence};
}

static Mark order_mark(double order, int claimed) {
  return mark_if(true, fabs(order - claimed) < 0.3, order);
}

Mark mark_of(const Exam *exam, Claim claim, int test) {
  const double error = error_of(exam->key, PLAIN, &exam->ladder[PLAIN][4]);
  switch (test) {
  case BY_EYE: return mark_if(true, error < 0.05, error);
  case FREE_FALL: return mark_if(claim.order > 1, fall_error(exam) < 1e-12, fall_error(exam));
  case ENERGY_BAND:
    return mark_if(claim.symplectic, energy_trend(exam) == BAND, run_drift(&exam->long_run));
  case KEEPS_AREA:
    return mark_if(claim.symplectic, area_change(exam) < AREA_TOLERANCE, area_change(exam));
  case REVERSES:
    return mark_if(claim.reversible, reversal_error(exam) < REVERSAL_TOLERANCE,
                   reversal_error(exam));
  case SELF_ORDER: return order_mark(self_order_of(exam), claim.order);
  case TRUE_ORDER: return order_mark(order_of(exam, PLAIN), claim.order);
  default: return order_mark(order_of(exam, DRAGGED), claim.order_with_drag);
  }
}
