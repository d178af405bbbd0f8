#include "analysis/least_squares.h"

#include <math.h>

// Cholesky's factor L, with L Lᵀ = the matrix, then a substitution forwards and one back.
bool solve_normal(const Normal *normal, double damping, const double *right, double *x) {
  const int n = normal->count;
  double factor[MOST_UNKNOWNS][MOST_UNKNOWNS] = {{0}};
  double y[MOST_UNKNOWNS] = {0};
  for (int i = 0; i < n; i++) {
    const double diagonal = normal->matrix[i][i];
    y[i] = diagonal == 0 ? 0 : right[i];
    for (int j = 0; j <= i; j++) {
      double sum = j < i ? normal->matrix[i][j] : diagonal == 0 ? 1 : diagonal * (1 + damping);
      for (int k = 0; k < j; k++) sum -= factor[i][k] * factor[j][k];
      if (j == i && !(sum > 1e-14 * diagonal)) return false;
      factor[i][j] = j < i ? sum / factor[j][j] : sqrt(sum);
      y[i] = j < i ? y[i] - factor[i][j] * y[j] : y[i] / factor[i][i];
    }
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
