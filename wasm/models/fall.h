// A body in free fall along the vertical, with x its height:  x″ = −g,  U = m g x.
#pragma once

#include "models/model.h"

typedef struct {
  double mass;    // kg
  double gravity; // m/s²
  double x, v;    // at the start; m and m/s
} Fall;

extern const Model fall_model;
