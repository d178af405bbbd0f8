// Root finding inside a bracket.
#pragma once

typedef double Function(double x, const void *context);

// An interval, with the function's values at its ends. They have opposite signs, or one is zero.
typedef struct {
  double a, f_a, b, f_b;
} Bracket;

// The root, to round-off relative to its own size.
double find_root(Function *f, const void *context, Bracket bracket);
