// The pendulum that is fitted to a recording:
//
//   θ″ = −ω₀² sin θ − c₁ θ′ − c₂ |θ′| θ′
//
// It is stepped together with its derivatives by each unknown, which a fit needs.
#pragma once

#include "analysis/least_squares.h"
#include "analysis/signal.h"

enum { OMEGA_SQUARED, START_ANGLE, START_SPEED, LINEAR_DAMPING, QUADRATIC_DAMPING, OFFSET };

typedef enum { DAMPED, UNDAMPED, SMALL_ANGLE, VARIANT_COUNT } Variant;

typedef struct {
  Variant variant; // SMALL_ANGLE has θ for sin θ and no c₂; UNDAMPED has neither damping
  double unknowns[MOST_UNKNOWNS]; // in rad and s; OFFSET is the signal's zero
  double start, dt;               // s
  double dry_friction;            // rad/s²; no fit has any, but the synthetic sample does
} SwingModel;

// In each row, lane 0 is the value and lane 1 + i is its derivative by unknown i.
typedef struct {
  double lanes[3][8]; // θ, θ′ and θ″
} Knot;

// Steps on demand, and interpolates within the last step, so its cost does not depend on the rows.
typedef struct {
  const SwingModel *model;
  Knot before, after;
  double steps;
} Follower;

Follower follow(const SwingModel *model);

// The angle (derivative 0) or the angular speed (1) at a time no earlier than the last one asked
// for, without the offset. `slopes` may be NULL; it gets the derivatives by the unknowns.
double follow_to(Follower *follower, double time, int derivative, double slopes[MOST_UNKNOWNS]);
