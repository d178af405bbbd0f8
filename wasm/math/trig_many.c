#include "math/trig_many.h"

#include "math/trig.h"

// `yes` where the lowest bit of `condition` is set, and `no` elsewhere, without a branch.
ALWAYS_INLINE double pick(uint64_t condition, double yes, double no) {
  const uint64_t mask = -(condition & 1);
  return from_bits((bits_of(yes) & mask) | (bits_of(no) & ~mask));
}

// Flips the sign in the two quadrants where bit 1 of `quarters` is set.
ALWAYS_INLINE double negate_in_lower_half(uint64_t quarters, double value) {
  return from_bits(bits_of(value) ^ ((quarters & 2) << 62));
}

// Plain loops, which compilers turn into SIMD. As one loop it is too long for the processor to work
// on several angles at a time, and takes twice as long.
void trig_many(const Many *angles, ManyTrig *result) {
  double rest[MANY];
  double tail[MANY];
  uint64_t quarters[MANY];
  double sines[MANY];
  double cosines[MANY];
  double versines[MANY];
  memcpy(rest, angles, sizeof rest);
  for (int i = 0; i < MANY; i++) {
    const Reduced reduced = subtract_quarters(rest[i]);
    quarters[i] = reduced.quarters;
    rest[i] = reduced.rest;
    tail[i] = reduced.tail;
  }
  for (int i = 0; i < MANY; i++) {
    const Trig near = trig_near_zero(rest[i], tail[i]);
    sines[i] = near.sin;
    cosines[i] = near.cos;
    versines[i] = near.versine;
  }
  for (int i = 0; i < MANY; i++) {
    const uint64_t q = quarters[i];
    const double cosine = negate_in_lower_half(q + 1, pick(q, sines[i], cosines[i]));
    sines[i] = negate_in_lower_half(q, pick(q, cosines[i], sines[i]));
    versines[i] = pick(q | (q >> 1), 1 - cosine, versines[i]);
  }
  memcpy(&result->sin, sines, sizeof sines);
  memcpy(&result->versine, versines, sizeof versines);
}
