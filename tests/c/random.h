// Repeatable test inputs, from a linear congruential generator with Knuth's constants.
#pragma once

#include <math.h>
#include <stdint.h>

typedef struct {
  uint64_t state;
} Random;

static inline double uniform(Random *random, double low, double high) {
  random->state = random->state * 6364136223846793005U + 1442695040888963407U;
  return low + (high - low) * ((double)(random->state >> 11) * 0x1p-53);
}

// Of either sign, with the exponent spread evenly from 2^low to 2^high.
static inline double any_size(Random *random, int low, int high) {
  const double mantissa = uniform(random, 1, 2);
  const double size = ldexp(mantissa, (int)floor(uniform(random, low, high)));
  return uniform(random, 0, 1) < 0.5 ? -size : size;
}
