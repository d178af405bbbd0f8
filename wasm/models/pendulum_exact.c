#include "models/pendulum_exact.h"

#include <float.h>

#include "math/elementary.h"
#include "math/elliptic.h"
#include "math/trig.h"

static double natural_frequency(const Pendulum *pendulum) {
  return sqrt(pendulum->gravity / pendulum->length);
}

double small_angle_period(const Pendulum *pendulum) {
  return 2 * PI * sqrt(pendulum->length / pendulum->gravity);
}

double period_ratio(double amplitude) {
  return 1 / arithmetic_geometric_mean(1, trig_of_degrees(amplitude / 2).cos);
}

double series_ratio(double amplitude, int terms) {
  const double square = radians(amplitude) * radians(amplitude);
  return 1 + square / 16 + (terms > 1 ? 11 * square * square / 3072 : 0);
}

double separatrix_speed(const Pendulum *pendulum, double angle) {
  return 2 * natural_frequency(pendulum) * fabs(trig_of_degrees(angle / 2).cos);
}

Orbit orbit_of(const Pendulum *pendulum) {
  const double omega = natural_frequency(pendulum);
  const double t0 = small_angle_period(pendulum);
  const Trig half = trig_of_degrees(pendulum->angle / 2);
  const double push = radians(pendulum->angular_speed) / (2 * omega);
  const double k = hypotenuse(half.sin, push);
  // 1 − k² = margin × (cos + |push|). The margin keeps its digits where k rounds to 1.
  const double margin = half.cos - fabs(push);
  const double root = sqrt(fabs(margin)) * sqrt(half.cos + fabs(push));

  Orbit orbit = {.k = k, .period = NAN, .bottom_speed = 2 * k * omega};
  if (k == 0) {
    orbit.motion = HANGING;
    orbit.period = t0;
  } else if (half.cos == 0 && push == 0) {
    orbit.motion = BALANCED;
    orbit.top = copysign(PI, pendulum->angle);
  } else if (fabs(margin) <= 4 * DBL_EPSILON * half.cos) { // nearer than the inputs can tell
    orbit.motion = SEPARATRIX;
    orbit.rate = copysign(omega, push);
    orbit.u0 = half.sin > 0 ? (1 + half.sin) / half.cos : half.cos / (1 - half.sin);
  } else if (margin > 0) {
    orbit.motion = SWINGING;
    orbit.k_prime = push == 0 ? half.cos : fmin(root, 1);
    orbit.rate = omega;
    orbit.u0 = inverse_jacobi((Jacobi){half.sin / k, push / k, half.cos}, orbit.k_prime);
    orbit.period = t0 / arithmetic_geometric_mean(1, orbit.k_prime);
  } else {
    orbit.motion = ROTATING;
    orbit.k_prime = fmin(root / k, 1);
    orbit.rate = copysign(k * omega, push);
    orbit.u0 = inverse_jacobi((Jacobi){half.sin, half.cos, fabs(push) / k}, orbit.k_prime);
    orbit.period = t0 / (2 * k * arithmetic_geometric_mean(1, orbit.k_prime));
  }
  return orbit;
}

static Bob swinging(const Orbit *orbit, double t) {
  const Jacobi f = jacobi(orbit->u0 + orbit->rate * fmod(t, orbit->period), orbit->k_prime);
  return (Bob){2 * arctangent(orbit->k * f.sn, f.dn), orbit->bottom_speed * f.cn};
}

static Bob rotating(const Orbit *orbit, double t) {
  const double u = orbit->u0 + orbit->rate * t;
  const double u_per_turn = fabs(orbit->rate) * orbit->period;
  const double turns = round(u / u_per_turn);
  const Jacobi f = jacobi(u - turns * u_per_turn, orbit->k_prime);
  return (Bob){2 * (PI * turns + arctangent(f.sn, f.cn)), 2 * orbit->rate * f.dn};
}

static Bob creeping_to_the_top(const Orbit *orbit, double t) {
  const double growth = orbit->u0 * exponential(orbit->rate * t);
  return (Bob){2 * arctangent((growth - 1 / growth) / 2, 1),
               4 * orbit->rate / (growth + 1 / growth)};
}

Bob bob_at(const Orbit *orbit, double t) {
  switch (orbit->motion) {
  case SWINGING: return swinging(orbit, t);
  case ROTATING: return rotating(orbit, t);
  case SEPARATRIX: return creeping_to_the_top(orbit, t);
  case BALANCED: return (Bob){orbit->top, 0};
  default: return (Bob){0, 0};
  }
}

double first_passage(const Orbit *orbit) {
  if (orbit->motion != SWINGING && orbit->motion != ROTATING) return NAN;
  const double time = -orbit->u0 / orbit->rate;
  return time > 0 ? time : time + orbit->period;
}
