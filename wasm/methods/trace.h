// The arrays that the stepping loops fill.
#pragma once

#include <stdint.h>

#include "math/trig_many.h"

// A Vector of two coordinates. GCC and Clang give it +, − and products with numbers.
typedef double Plane __attribute__((vector_size(2 * sizeof(double))));

// The second coordinate's channel follows the first one's.
typedef enum {
  X,
  Y, // m
  VX,
  VY, // m/s
  AX,
  AY, // m/s²
  KINETIC,
  POTENTIAL, // J
  ENERGY,    // their sum
  WORK,
  DRAG_LOSS, // J since the start; filled only when a Work observer watches
  CHANNEL_COUNT
} Channel;

enum { TRACE_STEPS = 256 };

// A stretch of one trajectory. Row 0 is the state after `first_step` steps; `steps` rows follow it.
typedef struct {
  int64_t first_step;
  int steps;
  double dt;
  double values[CHANNEL_COUNT][TRACE_STEPS + 1];
} Trace;

// Counted, not summed, so that round-off does not build up in the clock.
static inline double time_of(const Trace *trace, int row) {
  return (double)(trace->first_step + row) * trace->dt;
}

enum { BLOCK_MEMBERS = MANY };

// Some members of an ensemble with one coordinate, side by side for SIMD.
typedef struct {
  double x[BLOCK_MEMBERS], v[BLOCK_MEMBERS];
  double first_energy[BLOCK_MEMBERS];
  double largest_change[BLOCK_MEMBERS]; // of the energy, J
} Block;
