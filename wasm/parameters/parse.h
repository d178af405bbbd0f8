// From a user's text to a checked value.
#pragma once

#include "parameters/settings.h"

// On failure it leaves its message in `settings`. Either way the caller frees `value->items`.
bool parse_value(Settings *settings, const Parameter *parameter, const char *text, Value *value);
