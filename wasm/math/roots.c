#include "math/roots.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>

typedef struct {
  double x, f;
} Sample;

// Dekker's method: follow the chord through the last two samples. With Brent's safeguard, it
// bisects whenever the moves stop shrinking fast, which bounds the work for any function.
double find_root(Function *f, const void *context, Bracket bracket) {
  Sample best = {bracket.b, bracket.f_b};
  Sample across = {bracket.a, bracket.f_a}; // the root lies between these two
  Sample last = across;
  double move = INFINITY;
  double move_before = INFINITY;
  for (int tries = 0; tries < 4400; tries++) {
    if (fabs(across.f) <= fabs(best.f)) {
      last = best;
      best = across;
      across = last;
    }
    const double halfway = (across.x - best.x) / 2;
    const double least = DBL_EPSILON * fabs(best.x) + DBL_TRUE_MIN;
    if (best.f == 0 || fabs(halfway) <= least) break;

    // Measured from the best sample, the chord keeps its digits when the root is very near it.
    const double chord = (last.x - best.x) * (best.f / (best.f - last.f));
    const double share = chord / halfway;
    const bool trusted = share >= 0 && share < 1.5 && fabs(chord) < fabs(move_before) / 2 &&
                         fabs(move_before) > least;
    move_before = trusted ? move : halfway;
    move = trusted ? chord : halfway;
    last = best;
    best.x += fabs(move) > least ? move : copysign(least, halfway);
    best.f = f(best.x, context);
    if ((best.f < 0) == (across.f < 0)) across = last;
  }
  return best.x;
}
