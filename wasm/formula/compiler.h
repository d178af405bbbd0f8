// From the text of a law, and perhaps of a stepper, to programs.
#pragma once

#include "formula/machine.h"
#include "parameters/settings.h"

// Any text may be NULL, but there must be a force or a potential.
typedef struct {
  const char *force, *potential, *constants, *stepper;
  double mass;   // a constant m takes the place of the usual 1 kg
  bool in_plane; // use two coordinates, even if the potential has no y
} Source;

typedef struct {
  int coordinates;
  double mass;
  bool has_potential, has_stepper;
  bool positional;       // the force depends on neither velocity nor time
  Program *acceleration; // gives ax and ay
  Program *potential;
  Program *step;     // gives x, y, vx and vy
  bool leaves_state; // the stepper never changes x, or never changes v
  // Distinct evaluations of the force in one step of the stepper, and whether the last of them is
  // the first of the next step.
  int calls;
  bool reuses_last_call;
} Compiled;

// On failure the message, with its line and column, is left in `settings`.
bool compile(Settings *settings, Source source, Arena arena, Compiled *compiled);
