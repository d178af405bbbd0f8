// The operations of a formula, and what each computes.
#pragma once

#include <stdbool.h>

#include "math/elementary.h"
#include "math/trig.h"

typedef enum {
  CONSTANT,
  INPUT,
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  POWER,
  MIN,
  MAX, // of two values
  NEGATE,
  SIN,
  COS,
  TAN,
  EXP,
  LOG,
  SQRT,
  ABS,
  SIGN,
  TANH,
  ATAN, // of one
} Operation;

static inline bool takes_two(Operation operation) { return operation >= ADD && operation <= MAX; }

// Everything that is not in operate()'s fast cases.
double operate_slowly(Operation operation, double a, double b);

// A NaN always passes through, so that a run which meets one is seen to diverge.
ALWAYS_INLINE double operate(Operation operation, double a, double b) {
  switch (operation) {
  case ADD: return a + b;
  case SUBTRACT: return a - b;
  case MULTIPLY: return a * b;
  case DIVIDE: return a / b;
  case NEGATE: return -a;
  case SQRT: return sqrt(a);
  case ABS: return fabs(a);
  case SIN: return trig_inline(a).sin;
  case COS: return trig_inline(a).cos;
  default: return operate_slowly(operation, a, b);
  }
}

// Roughly, in additions.
int cost_of(Operation operation);
