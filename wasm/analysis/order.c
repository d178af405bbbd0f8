#include "analysis/order.h"

#include <math.h>

#include "math/elementary.h"

double observed_order(double first_error, double second_error, double refinement) {
  if (!(first_error > 0 && second_error > 0) || refinement == 1) return NAN;
  return (logarithm(first_error) - logarithm(second_error)) / logarithm(refinement);
}
