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
#define OSCILLATOR_PARAMETERS MASS("1"), STIFFNESS, START_X("1"), START_V("0")
