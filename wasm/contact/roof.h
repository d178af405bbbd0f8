// A surface of straight faces. Face i runs from point i to point i + 1, and the two end faces go on
// for ever, so one face alone is a floor or a slope.
#pragma once

#include <stddef.h>

typedef struct {
  const double *points; // x, y, x, y … with x increasing; borrowed
  size_t faces;
} Roof;

static inline double point_x(Roof roof, size_t point) { return roof.points[2 * point]; }
static inline double point_y(Roof roof, size_t point) { return roof.points[2 * point + 1]; }

// dy/dx.
static inline double slope_of(Roof roof, size_t face) {
  return (point_y(roof, face + 1) - point_y(roof, face)) /
         (point_x(roof, face + 1) - point_x(roof, face));
}

// At a vertex, the face to its right.
size_t face_under(Roof roof, double x);

// The end of that face which is nearer to x. Heights measured from it keep their digits.
size_t point_near(Roof roof, double x);

double roof_height(Roof roof, double x);

// y − roof_height(x), but exactly 0 if it is within round-off of that.
double gap_above(Roof roof, double x, double y);
