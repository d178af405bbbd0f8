#include "math/elementary.h"

#include "random.h"
#include "ulp.h"

static void exponentials_and_logarithms(void) {
  Random random = {3};
  for (int i = 0; i < 100000; i++) {
    const double exponents[] = {uniform(&random, -745, 709.7), any_size(&random, -60, 3)};
    const double positives[] = {fabs(any_size(&random, -1074, 1024)), uniform(&random, 0.25, 4),
                                1 + any_size(&random, -52, -1)};
    for (int j = 0; j < 2; j++) {
      CHECK_ULPS(exponential(exponents[j]), expl(exponents[j]), 1, exponents[j]);
    }
    for (int j = 0; j < 3; j++) {
      CHECK_ULPS(logarithm(positives[j]), logl(positives[j]), 1, positives[j]);
    }
  }
}

static void arctangents(void) {
  Random random = {4};
  for (int i = 0; i < 300000; i++) {
    const int reach = i % 3 == 0 ? 1022 : 1 + i % 5;
    const double y = any_size(&random, -reach, reach);
    const double x = any_size(&random, -reach, reach);
    CHECK_ULPS(arctangent(y, x), atan2l(y, x), 1, y / x);
  }
  const double edges[] = {0, -0.0, DBL_TRUE_MIN, 1, -1, DBL_MAX, INFINITY, -INFINITY};
  for (int i = 0; i < 64; i++) {
    const double y = edges[i / 8];
    const double x = edges[i % 8];
    CHECK(ulps(arctangent(y, x), atan2l(y, x)) <= 1 && !signbit(arctangent(y, x)) == !signbit(y),
          "the point (%g, %g)", x, y);
  }
}

// The logarithm's error and the product's rounding are both magnified by the exponential.
static void powers_and_hypotenuses(void) {
  Random random = {5};
  for (int i = 0; i < 50000; i++) {
    const double base = fabs(any_size(&random, -40, 40));
    const double exponent = uniform(&random, -4, 4);
    CHECK_ULPS(power(base, exponent), powl(base, exponent), 1 + 3 * fabs(exponent * log(base)),
               base);
    const double a = any_size(&random, -1000, 1000);
    const double b = a * any_size(&random, -10, 10);
    CHECK_ULPS(hypotenuse(a, b), hypotl(a, b), 3, a);
  }
}

int main(void) {
  CHECK(exponential(0) == 1 && logarithm(1) == 0 && hypotenuse(0, 0) == 0, "exact values");
  CHECK(exponential(710) == INFINITY && exponential(INFINITY) == INFINITY, "overflow");
  CHECK(exponential(-746) == 0 && exponential(-INFINITY) == 0, "underflow");
  CHECK(logarithm(0) == -INFINITY && logarithm(INFINITY) == INFINITY, "the logarithm's ends");
  CHECK(isnan(logarithm(-1)) && isnan(logarithm(NAN)) && isnan(exponential(NAN)) &&
            isnan(arctangent(NAN, 1)) && isnan(arctangent(1, NAN)) && isnan(hypotenuse(0, NAN)),
        "values that do not exist");
  if (!HAS_WIDE_REFERENCE) return SKIPPED;
  exponentials_and_logarithms();
  arctangents();
  powers_and_hypotenuses();
}
