#include "math/roots.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>

// The Illinois method: follow the chord, and halve the value at an end that stays put twice, so
// that both ends close in. Every fourth try bisects, which bounds the work for any function.
double find_root(Function *f, const void *context, Bracket bracket) {
  double a = bracket.a;
  double b = bracket.b;
  double f_a = bracket.f_a;
  double f_b = bracket.f_b;
  if (f_a == 0) return a;
  for (int i = 1; i <= 4400 && f_b != 0 && fabs(b - a) > 2 * DBL_EPSILON * fabs(b); i++) {
    // Measured from the better end, the chord keeps its digits when the root is very near it.
    double x = fabs(f_a) < fabs(f_b) ? a + (b - a) * (f_a / (f_a - f_b))
                                     : b + (a - b) * (f_b / (f_b - f_a));
    if (x == b) x = nextafter(b, a);
    const bool inside = x > fmin(a, b) && x < fmax(a, b);
    if (!inside || i % 4 == 0) x = a + (b - a) / 2;
    const double f_x = f(x, context);
    if ((f_x < 0) == (f_b < 0)) {
      f_a /= 2;
    } else {
      a = b;
      f_a = f_b;
    }
    b = x;
    f_b = f_x;
  }
  return b;
}
