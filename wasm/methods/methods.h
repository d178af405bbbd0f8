// The list of methods. Everything else that names them is made from it.
#pragma once

#include <stdbool.h>

#include "parameters/parameter.h"

// Step function, name, label, order, force evaluations a step without and with drag, symplectic.
#define EACH_METHOD(DO)                                                                            \
  DO(euler_step, "euler", "explicit Euler", 1, 1, 1, false)                                        \
  DO(symplectic_euler_step, "symplectic-euler", "symplectic Euler", 1, 1, 1, true)                 \
  DO(verlet_step, "verlet", "velocity Verlet", 2, 1, 2, true)                                      \
  DO(rk4_step, "rk4", "Runge-Kutta 4", 4, 4, 4, false)

#define METHOD_ENUMERATOR(step, ...) METHOD_##step,
typedef enum { EACH_METHOD(METHOD_ENUMERATOR) METHOD_COUNT } Method;

// For a list of choices that starts with the methods.
#define METHOD_CHOICE(step, name, label, ...) {name, label},

typedef struct {
  int order;
  int evaluations, evaluations_with_drag;
  bool symplectic;
} MethodFacts;

// Both are indexed by Method.
extern const MethodFacts method_facts[METHOD_COUNT];
extern const Choice method_choices[METHOD_COUNT + 1];

static inline int evaluations_a_step(Method method, bool with_drag) {
  return with_drag ? method_facts[method].evaluations_with_drag : method_facts[method].evaluations;
}

#define ONE_METHOD(preset_)                                                                        \
  {                                                                                                \
    .name = "method", .label = "Method", .kind = CHOICE, .choices = method_choices,                \
    .preset = (preset_), .help = "The rule that advances the state by one step"                    \
  }
#define SEVERAL_METHODS(preset_)                                                                   \
  {                                                                                                \
    .name = "method", .label = "Methods", .kind = CHOICE_LIST, .choices = method_choices,          \
    .most = METHOD_COUNT, .preset = (preset_),                                                     \
    .help = "Methods to run; numbers describe the first"                                           \
  }
#define ALL_METHODS SEVERAL_METHODS("euler symplectic-euler verlet rk4")

#define TIME_STEP(preset_)                                                                         \
  {                                                                                                \
    .name = "dt", .label = "Step", .unit = "s", .min = 1e-9, .max = 1e4, .preset = (preset_),      \
    .slider = {0.001, 1, LOGARITHMIC}, .help = "Length of one step"                                \
  }
#define STEP_COUNT(preset_)                                                                        \
  {                                                                                                \
    .name = "steps", .label = "Steps", .kind = INTEGER, .min = 1, .max = 1e9, .preset = (preset_), \
    .slider = {10, 100000, LOGARITHMIC}, .costly = true, .help = "Steps to take"                   \
  }
