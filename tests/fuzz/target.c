// The entry point that libFuzzer calls.
#include <stdint.h>

#include "formulas.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (run_formulas((const char *)data, size) == BROKE_A_PROMISE) abort();
  return 0;
}
