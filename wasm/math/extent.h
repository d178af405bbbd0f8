// The smallest and the largest of many numbers.
#pragma once

typedef struct {
  double low, high;
} Extent;

// Needs count ≥ 1. A NaN after the first value is passed over.
Extent extent_of(const double *values, int count);

static inline Extent join_extents(Extent a, Extent b) {
  return (Extent){b.low < a.low ? b.low : a.low, b.high > a.high ? b.high : a.high};
}
