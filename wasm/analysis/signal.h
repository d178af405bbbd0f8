// From what an instrument recorded to one signal: an angle, or an angular speed.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Times never decrease. Values are in rad or rad/s, with an unknown zero.
typedef struct {
  const double *times, *values;
  size_t count;
  bool is_speed;
} Signal;

typedef struct {
  double x, y, radius; // in the unit of the points
  double radius_uncertainty;
  double scatter; // the RMS distance of the points from it
} Circle;

// The circle with the least squared distance from the points; NaN if they show no curve.
Circle fit_circle(const double *x, const double *y, size_t count);

// Takes out the jumps of a whole turn that a sensor or an arctangent makes.
void unwrap(double *angles, size_t count);

// Writes the angular speed about the axis that a gyroscope's readings vary most along, which need
// not be one of its own. Columns that are NULL count as zero. Returns the column nearest to that
// axis.
int project_on_swing_axis(const double *const columns[3], size_t count, double *speeds);
