// Seeded random numbers (SplitMix64, by Steele, Lea and Flood): whole-number arithmetic only, so a
// seed gives the same sequence everywhere.
#pragma once

#include <stdint.h>

typedef struct {
  uint64_t state;
} Random;

static inline uint64_t random_bits(Random *random) {
  uint64_t z = random->state += 0x9E3779B97F4A7C15;
  z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
  z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
  return z ^ (z >> 31);
}

// Evenly spread between −1 and 1.
static inline double random_sway(Random *random) {
  return (double)(random_bits(random) >> 11) * 0x1p-52 - 1;
}
