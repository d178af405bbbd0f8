// Many copies of one model with one coordinate, each from its own start, stepped in blocks.
#pragma once

#include "simulation/run.h"

typedef struct {
  const Model *model;
  const void *constants;
  Method method;
  double dt;
  Block *blocks; // borrowed: blocks_for(count) of them
  size_t count;

  // Every member has taken `steps`. The blocks before `block` have reached the goal of the present
  // leg, and that block is `block_steps` along it.
  int64_t steps, block_steps;
  size_t block;
  bool diverged;
} Ensemble;

size_t blocks_for(size_t count);

// Before a run: rewind, then place every member.
void rewind_ensemble(Ensemble *ensemble);
void place_member(Ensemble *ensemble, size_t member, double x, double v);
typedef struct {
  double x, v;
} Member;

static inline Member member_of(const Ensemble *ensemble, size_t member) {
  const Block *block = &ensemble->blocks[member / BLOCK_MEMBERS];
  return (Member){block->x[member % BLOCK_MEMBERS], block->v[member % BLOCK_MEMBERS]};
}

// Works towards `goal` steps for every member, for about `budget` steps of single members. Returns
// how many it took; the leg is over when `steps` is the goal, or the ensemble has diverged.
int64_t advance_ensemble(Ensemble *ensemble, int64_t goal, int64_t budget);

// The largest drift of any member that started with some energy; NaN if none did.
double ensemble_drift(const Ensemble *ensemble);
