#include "analysis/area.h"

#include <math.h>

// The shoelace formula, joining each member to the one `stride` places on. It measures from the
// first member, so that a small patch far from the origin keeps its digits.
static double shoelace(const Ensemble *ring, size_t stride) {
  const Point origin = member_of(ring, 0);
  double sum = 0;
  for (size_t i = 0; i < ring->count; i++) {
    const Point a = member_of(ring, i);
    const Point b = member_of(ring, (i + stride) % ring->count);
    sum += (a.x[0] - origin.x[0]) * (b.v[0] - origin.v[0]) -
           (b.x[0] - origin.x[0]) * (a.v[0] - origin.v[0]);
  }
  return sum / (2 * (double)stride);
}

// A polygon misses the area by a series in the square of its spacing. Two strides remove the first
// term (Richardson), and a third shows how large the next one is.
Area area_inside(const Ensemble *ring) {
  const double one = shoelace(ring, 1);
  const double two = shoelace(ring, 2);
  const double fine = one + (one - two) / 3;
  const double coarse = two + (two - shoelace(ring, 4)) / 3;
  return (Area){fine, fabs(fine - coarse) / 15};
}
