// Errors in units of the last place, against the platform's long double functions.
#pragma once

#include <float.h>

#include "check.h"

// Where long double is only a double, a test has no reference, and returns SKIPPED to ctest.
enum { HAS_WIDE_REFERENCE = LDBL_MANT_DIG >= 64, SKIPPED = 77 };

static inline double ulps(double got, long double truth) {
  int exponent = DBL_MIN_EXP;
  if (fabsl(truth) >= DBL_MIN) (void)frexpl(truth, &exponent);
  return (double)ldexpl(fabsl(got - truth), DBL_MANT_DIG - exponent);
}

#define CHECK_ULPS(got, truth, most, argument)                                                     \
  CHECK(ulps(got, truth) <= (most), "%.3f ulp at %a", ulps(got, truth), argument)
