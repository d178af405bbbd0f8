#include "contact/roof.h"

#include <float.h>
#include <math.h>

size_t face_under(Roof roof, double x) {
  size_t face = 0;
  while (face + 1 < roof.faces && x >= point_x(roof, face + 1)) face++;
  return face;
}

size_t point_near(Roof roof, double x) {
  const size_t face = face_under(roof, x);
  return x - point_x(roof, face) <= point_x(roof, face + 1) - x || roof.faces == 1 ? face
                                                                                   : face + 1;
}

double roof_height(Roof roof, double x) {
  const size_t point = point_near(roof, x);
  return point_y(roof, point) + slope_of(roof, face_under(roof, x)) * (x - point_x(roof, point));
}

double gap_above(Roof roof, double x, double y) {
  const size_t point = point_near(roof, x);
  const double slope = fabs(slope_of(roof, face_under(roof, x)));
  const double size =
      fabs(y) + fabs(point_y(roof, point)) + slope * (fabs(x) + fabs(point_x(roof, point)));
  const double gap = y - roof_height(roof, x);
  return fabs(gap) <= 8 * DBL_EPSILON * size ? 0 : gap;
}
