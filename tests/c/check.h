// Assertions. The first failure ends the test program, and NaN fails every comparison.
#pragma once

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The rest is a printf format and its arguments, which say what was being checked.
#define CHECK(condition, ...)                                                                      \
  do {                                                                                             \
    if (!(condition)) {                                                                            \
      (void)fprintf(stderr, "%s:%d: not true: %s\n", __FILE__, __LINE__, #condition);              \
      (void)fprintf(stderr, __VA_ARGS__);                                                          \
      (void)fputs("\n", stderr);                                                                   \
      _Exit(EXIT_FAILURE);                                                                         \
    }                                                                                              \
  } while (0)

#define CHECK_NEAR(got, expected, tolerance, ...)                                                  \
  CHECK(is_near(got, expected, tolerance), __VA_ARGS__)

#define CHECK_TEXT(got, expected)                                                                  \
  do {                                                                                             \
    const char *text_ = (got);                                                                     \
    CHECK(text_ != NULL && strcmp(text_, expected) == 0, "got %s", text_ ? text_ : "NULL");        \
  } while (0)

static inline int is_near(double got, double expected, double tolerance) {
  if (fabs(got - expected) <= tolerance) return 1;
  (void)fprintf(stderr, "got %.17g, expected %.17g ± %.3g\n", got, expected, tolerance);
  return 0;
}
