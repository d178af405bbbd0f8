#include "math/roots.h"

#include <float.h>

#include "check.h"

typedef struct {
  double (*shape)(double offset); // zero at 0, and rising
  double root;
  int *calls;
} Problem;

static double evaluate(double x, const void *context) {
  const Problem *problem = context;
  ++*problem->calls;
  return problem->shape(x - problem->root);
}

static double line(double x) { return x; }
static double flat(double x) { return x * x * x; }
static double jump(double x) { return x < 0 ? -1 : 1000; }

static void check_root(double (*shape)(double), double root, double a, double b, int most_calls) {
  for (int reversed = 0; reversed < 2; reversed++) {
    int calls = 0;
    const Problem problem = {shape, root, &calls};
    const double from = reversed ? b : a;
    const double to = reversed ? a : b;
    const Bracket bracket = {from, shape(from - root), to, shape(to - root)};
    CHECK_NEAR(find_root(evaluate, &problem, bracket), root, 2 * DBL_EPSILON * fabs(root),
               "from %g to %g", from, to);
    CHECK(calls <= most_calls, "%d calls for the root %g", calls, root);
  }
}

int main(void) {
  // Bisection needs about 55 calls. Smooth functions must beat it, and none may need four times it.
  check_root(line, 0.3, 0, 1, 5);
  check_root(line, 1e-12, 0, 1, 5);
  check_root(expm1, 0.7, -2, 3, 25);
  check_root(atan, -41.5, -100, 100, 25);
  check_root(flat, 0.3, 0, 1, 220);
  check_root(cbrt, 0.3, 0, 1, 220);
  check_root(jump, 0.3, 0, 1, 220);
  check_root(line, 0, 0, 1, 0);
  check_root(line, 1, 0, 1, 0);
}
