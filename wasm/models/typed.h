// A law that the reader typed, in one coordinate or two. If it has a stepper, that replaces the
// method of any run.
#pragma once

#include "formula/compiler.h"
#include "models/model.h"

typedef struct {
  Compiled code;
  Point start;
} Typed;

const Model *model_of(const Typed *typed);

// How many steps of a built-in model one of its steps is worth.
int64_t weight_of(const Typed *typed, Method method);

// Of the force, in one step.
int typed_evaluations(const Typed *typed, Method method);
