#include "math/extent.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

// Written as plain comparisons these become branches in WebAssembly, and cost a fifth of a step.
Extent extent_of(const double *values, int count) {
  v128_t low[2] = {wasm_f64x2_splat(values[0]), wasm_f64x2_splat(values[0])};
  v128_t high[2] = {low[0], low[0]};
  int i = 0;
  for (; i + 4 <= count; i += 4) {
    for (int half = 0; half < 2; half++) {
      const v128_t two = wasm_v128_load(values + i + 2 * half);
      low[half] = wasm_f64x2_pmin(low[half], two);
      high[half] = wasm_f64x2_pmax(high[half], two);
    }
  }
  const v128_t lows = wasm_f64x2_pmin(low[0], low[1]);
  const v128_t highs = wasm_f64x2_pmax(high[0], high[1]);
  Extent all =
      join_extents((Extent){wasm_f64x2_extract_lane(lows, 0), wasm_f64x2_extract_lane(highs, 0)},
                   (Extent){wasm_f64x2_extract_lane(lows, 1), wasm_f64x2_extract_lane(highs, 1)});
  for (; i < count; i++) all = join_extents(all, (Extent){values[i], values[i]});
  return all;
}

#else

Extent extent_of(const double *values, int count) {
  Extent all = {values[0], values[0]};
  for (int i = 1; i < count; i++) all = join_extents(all, (Extent){values[i], values[i]});
  return all;
}

#endif
