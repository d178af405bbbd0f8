#include "analysis/area.h"

#include <math.h>

// The shoelace formula, joining each member to the one `stride` places on. It measures from the
// first member, so that a small patch far from the origin keeps its digits.
static double shoelace(const Ensemble *ring, size_t stride) {
  const Member origin = member_of(ring, 0);
  double sum = 0;
  for (size_t i = 0; i < ring->count; i++) {
    const size_t next = i + stride;
    const Member a = member_of(ring, i);
    const Member b = member_of(ring, next < ring->count ? next : next - ring->count);
    sum += (a.x - origin.x) * (b.v - origin.v) - (b.x - origin.x) * (a.v - origin.v);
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
