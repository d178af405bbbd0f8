// Sums and products without rounding error, each kept as a rounded part and what rounding lost.
#pragma once

typedef struct {
  double high, low;
} Pair;

// a + b exactly (Knuth).
static inline Pair exact_sum(double a, double b) {
  const double sum = a + b;
  const double from_b = sum - a;
  return (Pair){sum, (a - (sum - from_b)) + (b - from_b)};
}

// Two halves of 26 bits each, whose products with other halves are exact (Veltkamp).
static inline Pair halves(double a) {
  const double scaled = a * (0x1p27 + 1);
  const double high = scaled - (scaled - a);
  return (Pair){high, a - high};
}

// a × b exactly, for factors below 1e299 (Dekker).
static inline Pair exact_product(double a, double b) {
  const Pair x = halves(a);
  const Pair y = halves(b);
  const double product = a * b;
  return (Pair){product,
                ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low};
}
