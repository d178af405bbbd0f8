#include "math/elliptic.h"

#include "math/trig.h"

// Each round doubles the correct digits once it is close; this many covers k′ down to 1e-300.
enum { MOST_ROUNDS = 16 };

// listing: agm
double arithmetic_geometric_mean(double a, double b) {
  for (int i = 0; i < MOST_ROUNDS && fabs(a - b) > 1e-9 * a; i++) {
    const double arithmetic = (a + b) / 2;
    b = sqrt(a * b);
    a = arithmetic;
  }
  return (a + b) / 2;
}

double quarter_period(double k_prime) { return HALF_PI / arithmetic_geometric_mean(1, k_prime); }
// end listing

// Gauss's transformation trades the modulus for a smaller one, until sn and cn are sine and cosine.
// On the way back dn is made from the smaller of sn and cn: the larger would cancel digits, or
// double its error in every round.
Jacobi jacobi(double u, double k_prime) {
  double complements[MOST_ROUNDS];
  int rounds = 0;
  while (rounds < MOST_ROUNDS && 1 - k_prime > 1e-16) {
    complements[rounds++] = k_prime;
    u *= (1 + k_prime) / 2;
    k_prime = 2 * sqrt(k_prime) / (1 + k_prime);
  }
  const Trig circular = trig(u);
  Jacobi f = {circular.sin, circular.cos, 1};
  while (rounds > 0) {
    k_prime = complements[--rounds];
    const double k = (1 - k_prime) / (1 + k_prime);
    const double divisor = 1 + k * f.sn * f.sn;
    const double rest = // 1 − k sn²
        fabs(f.sn) < fabs(f.cn) ? 1 - k * f.sn * f.sn
                                : 2 * k_prime / (1 + k_prime) + k * f.cn * f.cn;
    f = (Jacobi){.sn = (1 + k) * f.sn / divisor, .cn = f.cn * f.dn / divisor, .dn = rest / divisor};
  }
  return f;
}

// Carlson's symmetric integral R_F. Duplication draws the three arguments together, and within 1e-8
// of their mean the integral is 1/√mean to the last digit.
static double carlson(double x, double y, double z) {
  for (int i = 0; i < 3 * MOST_ROUNDS && fabs(x - z) + fabs(y - z) > 1e-8 * z; i++) {
    const double shift = sqrt(x) * sqrt(y) + sqrt(y) * sqrt(z) + sqrt(z) * sqrt(x);
    x = (x + shift) / 4;
    y = (y + shift) / 4;
    z = (z + shift) / 4;
  }
  return 1 / sqrt((x + y + z) / 3);
}

double inverse_jacobi(Jacobi values, double k_prime) {
  if (values.cn == 0) return copysign(quarter_period(k_prime), values.sn);
  const double u = values.sn * carlson(values.cn * values.cn, values.dn * values.dn, 1);
  return values.cn > 0 ? u : copysign(2 * quarter_period(k_prime), values.sn) - u;
}
