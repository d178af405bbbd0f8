// A model is a mechanical system: its parameters, its force, and its exact motion if it has one.
#pragma once

#include "methods/methods.h"
#include "methods/trace.h"
#include "parameters/settings.h"

// Positions (m) and velocities (m/s). A model with one coordinate leaves the second at zero.
typedef struct {
  double x[2], v[2];
} Point;

// The law at one state of a model with one coordinate.
typedef struct {
  double acceleration; // m/s²
  double potential;    // J
  double curvature;    // U″, J/m²
} Force;

// `constants` points to the model's own struct of `size` bytes, which `read` fills.
typedef struct {
  const char *name, *summary;
  Parameters parameters; // of a simulation: the model's own, with `method` and `dt`
  int coordinates;
  size_t size;
  void (*read)(const Settings *settings, void *constants);
  Point (*start)(const void *constants);
  Point (*exact)(const void *constants, double t); // NaN where there is no formula
  void (*fill_trace)(const void *constants, Method method, Trace *trace);

  // For code that steps in its own way, and may be NULL.
  Force (*force_at)(const void *constants, double x, double v);

  // For ensembles, and may be NULL. Returns false if a member has diverged.
  bool (*step_block)(const void *constants, Method method, double dt, int steps, Block *block);
} Model;

// Ends with NULL.
extern const Model *const models[];

// Rows that several models share.
#define MASS(preset_)                                                                              \
  {                                                                                                \
    .name = "mass", .label = "Mass", .unit = "kg", .min = 1e-9, .max = 1e9, .preset = (preset_),   \
    .slider = {0.01, 10, LOGARITHMIC}, .help = "Mass of the body"                                  \
  }
#define GRAVITY(preset_)                                                                           \
  {                                                                                                \
    .name = "gravity", .label = "Gravity", .unit = "m/s²", .min = 1e-4, .max = 1e4,                \
    .preset = (preset_), .slider = {1, 25}, .help = "Acceleration of free fall"                    \
  }
#define LINEAR_DRAG(preset_)                                                                       \
  {                                                                                                \
    .name = "linear-drag", .label = "Linear drag", .unit = "kg/s", .min = 0, .max = 1e6,           \
    .preset = (preset_), .slider = {0, 1},                                                         \
    .help = "The drag force is minus this times the velocity"                                      \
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
