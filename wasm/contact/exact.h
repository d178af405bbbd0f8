// Formulas for a ball on one face in a vacuum. With drag, or a vertex, all their numbers are NaN.
#pragma once

#include "contact/ball.h"

typedef struct {
  double landing_time, landing_x; // when the bouncing ends
  double stop_time, stop_x;       // when the sliding first stops
  double rest_time, rest_x;       // NaN if it never rests
  double path;                    // for a vertical bounce on level ground alone
} Fate;

// What awaits a ball that has just been placed, however long it takes.
Fate exact_fate(const Ball *ball);

// x and u at time t, for a ball that starts by sliding.
Plane exact_slide(const Ball *ball, double t);

// The gap z at time t.
double exact_gap(const Ball *ball, double t);
