#include "analysis/least_squares.h"

#include <math.h>

// Cholesky's factor L, with L Lᵀ = the damped matrix. False if there is none.
static bool factorise(const Normal *normal, double damping, double factor[][MOST_UNKNOWNS]) {
  for (int i = 0; i < normal->count; i++) {
    for (int j = 0; j < i; j++) {
      double sum = normal->matrix[i][j];
      for (int k = 0; k < j; k++) sum -= factor[i][k] * factor[j][k];
      factor[i][j] = sum / factor[j][j];
    }
    const double diagonal = normal->matrix[i][i];
    double square = diagonal == 0 ? 1 : diagonal * (1 + damping);
    for (int k = 0; k < i; k++) square -= factor[i][k] * factor[i][k];
    if (!(square > 1e-14 * diagonal)) return false;
    factor[i][i] = sqrt(square);
  }
  return true;
}

// A substitution forwards through L, and one back through Lᵀ.
bool solve_normal(const Normal *normal, double damping, const double *right, double *x) {
  const int n = normal->count;
  double factor[MOST_UNKNOWNS][MOST_UNKNOWNS] = {{0}};
  if (!factorise(normal, damping, factor)) return false;
  double y[MOST_UNKNOWNS] = {0};
  for (int i = 0; i < n; i++) {
    y[i] = normal->matrix[i][i] == 0 ? 0 : right[i];
    for (int k = 0; k < i; k++) y[i] -= factor[i][k] * y[k];
    y[i] /= factor[i][i];
  }
  for (int i = n - 1; i >= 0; i--) {
    for (int k = i + 1; k < n; k++) y[i] -= factor[k][i] * y[k];
    x[i] = y[i] /= factor[i][i];
  }
  return true;
}

double variance_along(const Normal *normal, const double *slopes) {
  double x[MOST_UNKNOWNS] = {0};
  if (!solve_normal(normal, 0, slopes, x)) return NAN;
  double variance = 0;
  for (int i = 0; i < normal->count; i++) variance += slopes[i] * x[i];
  return variance;
}
