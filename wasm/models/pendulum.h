// A bob on a rigid, massless rod. With x the arc length from the bottom and θ = x / L,
//
//   m x″ = −m g sin θ − b x′,    U = m g L (1 − cos θ).
#pragma once

#include "models/model.h"

typedef struct {
  double mass;          // kg
  double length;        // m
  double gravity;       // m/s²
  double drag;          // b, kg/s
  double angle;         // at the start, degrees
  double angular_speed; // at the start, degrees per second
} Pendulum;

extern const Model pendulum_model;

// An experiment need not declare the mass, the drag or the angular speed: they are then 1, 0 and 0.
Pendulum read_pendulum(const Settings *settings);

// 2 m g L, the least energy that reaches the top.
double energy_of_top(const Pendulum *pendulum);

#define AMPLITUDE(preset_)                                                                         \
  {                                                                                                \
    .name = "amplitude", .label = "Amplitude", .unit = "degrees", .min = -180, .max = 180,         \
    .preset = (preset_), .slider = {1, 179}, .help = "Angle from the bottom at the start"          \
  }
#define PUSH(preset_)                                                                              \
  {                                                                                                \
    .name = "angular-speed", .label = "Push", .unit = "degrees/s", .min = -1e6, .max = 1e6,        \
    .preset = (preset_), .slider = {-500, 500}, .help = "Angular speed at the start"               \
  }
#define ROD_LENGTH                                                                                 \
  {                                                                                                \
    .name = "length", .label = "Length", .unit = "m", .min = 1e-4, .max = 1e5, .preset = "1",      \
    .slider = {0.1, 10, LOGARITHMIC}, .help = "Length of the rod"                                  \
  }
#define STANDARD_GRAVITY GRAVITY("9.80665")
#define PENDULUM_PARAMETERS                                                                        \
  AMPLITUDE("120"), PUSH("0"), ROD_LENGTH, MASS("1"), STANDARD_GRAVITY, LINEAR_DRAG("0")
