// "Did you mean": finds the known name that is nearest to a misspelt one.
#pragma once

#include "parameters/text.h"

// Start with {.typed = …}, offer each known name, then add the hint to a message.
typedef struct {
  const char *typed;
  const char *best; // NULL while nothing comes close
  size_t distance;
} Guess;

void consider(Guess *guess, const char *name);

// `; did you mean "amplitude"?`, or nothing.
Snippet hint(const Guess *guess);
