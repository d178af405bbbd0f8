// Elliptic integrals and Jacobi's functions. They take the complementary modulus k′ = √(1 − k²):
// near the top of a swing k rounds to 1, while k′ still holds every digit.
#pragma once

typedef struct {
  double sn, cn, dn;
} Jacobi;

double arithmetic_geometric_mean(double a, double b);

// K, the complete integral of the first kind, for 0 < k′ ≤ 1.
double quarter_period(double k_prime);

// sn, cn and dn of u, for 0 < k′ ≤ 1.
Jacobi jacobi(double u, double k_prime);

// The u in [−2K, 2K] at which the three functions have these values.
double inverse_jacobi(Jacobi values, double k_prime);
