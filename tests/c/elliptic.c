#include "math/elliptic.h"

#include "check.h"
#include "math/trig.h"
#include "random.h"

static void known_values(void) {
  CHECK_NEAR(1 / arithmetic_geometric_mean(1, sqrt(2)), 0.83462684167407318628, 3e-16,
             "Gauss's constant");
  CHECK_NEAR(quarter_period(sqrt(0.5)), 1.85407467730137191843, 5e-16, "Γ(1/4)² / (4 √π)");
  CHECK(quarter_period(1) == HALF_PI, "no modulus");
  for (int digits = 10; digits <= 300; digits += 10) {
    const double k_prime = pow(10, -digits);
    const double limit = log(4 / k_prime);
    CHECK_NEAR(quarter_period(k_prime), limit, 1e-15 * limit, "ln(4/k′) at k′ = %g", k_prime);
  }
}

static void limits_of_the_modulus(double u) {
  CHECK_NEAR(jacobi(u, 1).sn, sin(u), 3e-16, "circular at %g", u);
  CHECK_NEAR(jacobi(u, 1e-30).sn, tanh(u), 4e-15, "hyperbolic at %g", u);
  CHECK_NEAR(jacobi(u, 1e-30).dn, 1 / cosh(u), 4e-15, "hyperbolic at %g", u);
}

// `u` and `w` are within ±2K. The functions' slopes are at most 1, and u is rounded at the size of
// K.
static void identities(double k_prime, double u, double w) {
  const double k2 = 1 - k_prime * k_prime;
  const double quarter = quarter_period(k_prime);
  const double tolerance = 1e-14 * quarter;
  const Jacobi f = jacobi(u, k_prime);
  const Jacobi g = jacobi(w, k_prime);
  CHECK_NEAR(f.sn * f.sn + f.cn * f.cn, 1, tolerance, "k′ = %g, u = %g", k_prime, u);
  CHECK_NEAR(f.dn * f.dn + k2 * f.sn * f.sn, 1, tolerance, "k′ = %g, u = %g", k_prime, u);
  CHECK_NEAR(jacobi(u + w, k_prime).sn * (1 - k2 * f.sn * f.sn * g.sn * g.sn),
             f.sn * g.cn * g.dn + g.sn * f.cn * f.dn, tolerance, "addition at k′ = %g", k_prime);
  CHECK_NEAR(jacobi(u + quarter, k_prime).dn * f.dn / k_prime, 1, tolerance,
             "a quarter period on, at k′ = %g", k_prime);
  CHECK_NEAR(inverse_jacobi(f, k_prime), u, tolerance, "the inverse at k′ = %g", k_prime);
}

int main(void) {
  known_values();
  Random random = {6};
  for (int i = 0; i < 20000; i++) {
    limits_of_the_modulus(uniform(&random, -5, 5));
    const double k_prime = i % 2 ? uniform(&random, 0.01, 1) : fabs(any_size(&random, -60, 0));
    const double reach = 1.999 * quarter_period(k_prime);
    const double u = uniform(&random, -reach, reach);
    identities(k_prime, u, uniform(&random, -reach, reach));
  }
}
