// The true motion of a pendulum without drag. With ω₀ = √(g/L) and k² = E / (2 m g L):
//
//   swinging, k < 1      sin(θ/2) = k sn(ω₀ t + u₀)      modulus k
//   rotating, k > 1      sin(θ/2) = sn(±k ω₀ t + u₀)     modulus 1/k
//   separatrix, k = 1    sin(θ/2) = tanh(±ω₀ t + u₀)
#pragma once

#include "models/pendulum.h"

typedef enum { HANGING, SWINGING, SEPARATRIX, ROTATING, BALANCED } Motion;

// In rad and rad/s. The angle is unwrapped: it counts the turns.
typedef struct {
  double angle, speed;
} Bob;

typedef struct {
  Motion motion;
  double period;       // of one swing there and back, or of one turn; NaN where it is infinite
  double k;            // as above
  double k_prime;      // the complement of the modulus
  double rate;         // du/dt, negative when the bob goes round backwards
  double u0;           // on the separatrix, e^u₀
  double top;          // ±π: where a BALANCED bob stands
  double bottom_speed; // rad/s
} Orbit;

Orbit orbit_of(const Pendulum *pendulum);
Bob bob_at(const Orbit *orbit, double t);

// The first time after the start at which the bob passes the bottom: forwards if it swings, in its
// own direction if it rotates. NaN for the other motions.
double first_passage(const Orbit *orbit);

// The greatest angular speed (rad/s) at this angle (degrees) that does not carry the bob over.
double separatrix_speed(const Pendulum *pendulum, double angle);

// T₀ = 2π √(L/g).
double small_angle_period(const Pendulum *pendulum);

// T / T₀ for a release from rest at this angle (degrees): exactly, and from one or two terms of its
// series.
double period_ratio(double amplitude);
double series_ratio(double amplitude, int terms);
