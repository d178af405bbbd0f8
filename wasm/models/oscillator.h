// A mass on a spring:  m x″ = −k x,  U = ½ k x².
#pragma once

#include "models/model.h"

typedef struct {
  double mass;      // kg
  double stiffness; // N/m
  double x, v;      // at the start; m and m/s
} Oscillator;

extern const Model oscillator_model;

// ω = √(k/m), in rad/s.
double angular_frequency(const Oscillator *oscillator);

#define STIFFNESS                                                                                  \
  {                                                                                                \
    .name = "stiffness", .label = "Stiffness", .unit = "N/m", .min = 1e-9, .max = 1e12,            \
    .preset = "1", .slider = {0.1, 100, LOGARITHMIC}, .help = "Spring constant"                    \
  }
#define START_X(preset_)                                                                           \
  {                                                                                                \
    .name = "x", .label = "Start position", .unit = "m", .min = -1e9, .max = 1e9,                  \
    .preset = (preset_), .slider = {-2, 2}, .help = "Position at the start"                        \
  }
#define START_V(preset_)                                                                           \
  {                                                                                                \
    .name = "v", .label = "Start velocity", .unit = "m/s", .min = -1e9, .max = 1e9,                \
    .preset = (preset_), .slider = {-5, 5}, .help = "Velocity at the start"                        \
  }
#define OSCILLATOR_PARAMETERS MASS("1"), STIFFNESS, START_X("1"), START_V("0")
