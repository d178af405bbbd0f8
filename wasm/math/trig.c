#include "math/trig.h"

#include "math/pair.h"

const TrigConstants trig_constants = {
    .sin = {-1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800,
            -1.0 / 1307674368000, 1.0 / 355687428096000},
    .cos = {1.0 / 24, -1.0 / 720, 1.0 / 40320, -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200,
            1.0 / 20922789888000},
    .two_over_pi = 0x1.45f306dc9c883p-1,
    .half_pi = {0x1.921fb54p+0, 0x1.10b46p-30, 0x1.1a62633p-54, 0x1.45c06e0e68948p-86},
    .rounder = 0x1.8p52,
};

// The binary digits of 2/π after the point, 32 at a time: enough for the largest double.
static const uint32_t two_over_pi[] = {
    0xA2F9836E, 0x4E441529, 0xFC2757D1, 0xF534DDC0, 0xDB629599, 0x3C439041, 0xFE5163AB, 0xDEBBC561,
    0xB7246E3A, 0x424DD2E0, 0x06492EEA, 0x09D1921C, 0xFE1DEB1C, 0xB129A73E, 0xE88235F5, 0x2EBB4484,
    0xE99C7026, 0xB45F7E41, 0x3991D639, 0x835339F4, 0x9C845F8B, 0xBDF9283B, 0x1FF897FF, 0xDE05980F,
    0xEF2F118B, 0x5A0A6D1F, 0x6D367ECF, 0x27CB09B7, 0x4F463F66, 0x9E5FEA2D, 0x7527BAC7, 0xEBE5F17B,
    0x3D0739F7, 0x8A5292EA, 0x6BFB5FB1, 0x1F8D5D08, 0x56033046, 0xFC7B6BAB};

enum { LIMBS = 6 };

// The 32 digits of 2/π that follow the first `skipped` ones. Digits before the point are zero.
static uint64_t digits_after(int skipped) {
  const int word = (skipped + 64) / 32 - 2;
  const uint64_t upper = word >= 0 ? two_over_pi[word] : 0;
  const uint64_t lower = word >= -1 ? two_over_pi[word + 1] : 0;
  return (((upper << 32) | lower) << ((skipped + 64) % 32)) >> 32;
}

// Payne and Hanek's reduction. The angle is a whole number times a power of two, so the early
// digits of 2/π add only whole turns, and the next 192 give the fraction of a turn.
Reduced reduce_huge_angle(double angle) {
  if (!isfinite(angle)) return (Reduced){0, NAN, 0};
  int exponent = 0;
  const uint64_t whole = (uint64_t)(frexp(fabs(angle), &exponent) * 0x1p53);

  uint64_t turn[LIMBS]; // base 2³², most significant first
  uint64_t carry = 0;
  for (int i = LIMBS - 1; i >= 0; i--) {
    const uint64_t digits = digits_after(exponent - 55 + 32 * i);
    const uint64_t low = digits * (whole & UINT32_MAX) + (carry & UINT32_MAX);
    turn[i] = low & UINT32_MAX;
    carry = digits * (whole >> 32) + (carry >> 32) + (low >> 32);
  }

  const uint64_t quarters = (turn[0] + (1U << 29)) >> 30;
  Pair fraction = {(double)turn[0] * 0x1p-30 - (double)quarters, 0};
  double weight = 0x1p-62;
  for (int i = 1; i < LIMBS; i++) {
    const Pair sum = exact_sum(fraction.high, (double)turn[i] * weight);
    fraction = (Pair){sum.high, fraction.low + sum.low};
    weight *= 0x1p-32;
  }

  const Pair product = exact_product(fraction.high, HALF_PI);
  const Pair rest =
      exact_sum(product.high, product.low + (fraction.high * HALF_PI_LOW + fraction.low * HALF_PI));
  return angle > 0 ? (Reduced){quarters, rest.high, rest.low}
                   : (Reduced){-quarters, -rest.high, -rest.low};
}

Trig trig(double angle) { return trig_inline(angle); }

Trig trig_of_degrees(double angle) {
  if (!isfinite(angle)) return (Trig){NAN, NAN, NAN};
  const double within_turn = fmod(angle, 360);
  const double quarters = round(within_turn / 90);
  const double rest = within_turn - 90 * quarters;
  const Pair product = exact_product(rest, 0x1.1df46a2529d39p-6); // π/180, and below what it lacks
  return trig_of_reduced((Reduced){(uint64_t)(int64_t)quarters, product.high,
                                   product.low + rest * 0x1.5c1d8becdd291p-62});
}
