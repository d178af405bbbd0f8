// From a user's text to a checked value.
#pragma once

#include "parameters/settings.h"

// On failure it leaves its message in `settings`. Either way the caller frees the value.
bool parse_value(Settings *settings, const Parameter *parameter, const char *text, Value *value);

// The same for a list that needs checking but no parsing.
bool copy_numbers(Settings *settings, const Parameter *parameter, const double *numbers,
                  size_t count, Value *value);
