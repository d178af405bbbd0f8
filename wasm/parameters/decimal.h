// Reading a number as people write it, the same way in every locale.
#pragma once

#include <stddef.h>

// Reads "12", "-.5", "1e-3" or "−4" (a typeset minus) from the start of `text`, correctly rounded.
// Returns the bytes that it used, or 0 if no number starts there. An overflow reads as infinity.
size_t read_decimal(const char *text, double *value);
