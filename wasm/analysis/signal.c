#include "analysis/signal.h"

#include "analysis/least_squares.h"
#include "math/trig.h"

static double mean_of(const double *values, size_t count) {
  double sum = 0;
  for (size_t i = 0; values && i < count; i++) sum += values[i];
  return sum / (double)count;
}

// Kåsa's fit: x² + y² = 2ax + 2by + c is linear in a, b and c. It makes short arcs too tight.
static Circle rough_circle(const double *x, const double *y, size_t count) {
  const double mean_x = mean_of(x, count);
  const double mean_y = mean_of(y, count);
  Normal normal = {.count = 3};
  for (size_t i = 0; i < count; i++) {
    const double u = x[i] - mean_x;
    const double v = y[i] - mean_y;
    add_row(&normal, (const double[]){2 * u, 2 * v, 1}, u * u + v * v);
  }
  double p[3] = {0};
  if (!solve_normal(&normal, 0, normal.gradient, p)) return (Circle){NAN, NAN, NAN, NAN, NAN};
  return (Circle){mean_x + p[0], mean_y + p[1], sqrt(p[2] + p[0] * p[0] + p[1] * p[1]), NAN, NAN};
}

// Gauss and Newton's iteration on the true distances.
Circle fit_circle(const double *x, const double *y, size_t count) {
  Circle circle = rough_circle(x, y, count);
  for (int round = 0; round < 60; round++) {
    Normal normal = {.count = 3};
    for (size_t i = 0; i < count; i++) {
      const double u = x[i] - circle.x;
      const double v = y[i] - circle.y;
      const double distance = sqrt(u * u + v * v);
      add_row(&normal, (const double[]){u / distance, v / distance, 1}, distance - circle.radius);
    }
    double step[3] = {0};
    if (!solve_normal(&normal, 0, normal.gradient, step)) break;
    const double variance =
        normal.squares / (normal.rows - 3) * variance_along(&normal, (const double[]){0, 0, 1});
    circle = (Circle){circle.x + step[0], circle.y + step[1], circle.radius + step[2],
                      sqrt(variance), sqrt(normal.squares / normal.rows)};
    if (fabs(step[0]) + fabs(step[1]) < 1e-8 * circle.radius) return circle;
  }
  return (Circle){NAN, NAN, NAN, NAN, NAN};
}

void unwrap(double *angles, size_t count) {
  for (size_t i = 1; i < count; i++)
    angles[i] -= 2 * PI * round((angles[i] - angles[i - 1]) / (2 * PI));
}

// The leading eigenvector of the covariance, by repeated multiplication from the widest column.
int project_on_swing_axis(const double *const columns[3], size_t count, double *speeds) {
  double covariance[3][3] = {{0}};
  double means[3];
  int widest = 0;
  for (int a = 0; a < 3; a++) {
    means[a] = mean_of(columns[a], count);
    for (int b = 0; b <= a; b++) {
      for (size_t i = 0; columns[a] && columns[b] && i < count; i++) {
        covariance[a][b] += (columns[a][i] - means[a]) * (columns[b][i] - means[b]);
      }
      covariance[b][a] = covariance[a][b];
    }
    if (columns[a] && (!columns[widest] || covariance[a][a] > covariance[widest][widest]))
      widest = a;
  }
  double axis[3] = {widest == 0, widest == 1, widest == 2};
  for (int round = 0; round < 40 && covariance[widest][widest] > 1e-100; round++) {
    double next[3];
    for (int a = 0; a < 3; a++)
      next[a] =
          covariance[a][0] * axis[0] + covariance[a][1] * axis[1] + covariance[a][2] * axis[2];
    const double size = sqrt(next[0] * next[0] + next[1] * next[1] + next[2] * next[2]);
    for (int a = 0; a < 3; a++) axis[a] = next[a] / size;
  }
  for (size_t i = 0; i < count; i++) {
    speeds[i] = 0;
    for (int a = 0; a < 3; a++) speeds[i] += columns[a] ? axis[a] * columns[a][i] : 0;
  }
  return widest;
}
