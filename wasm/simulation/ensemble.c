#include "simulation/ensemble.h"

#include <math.h>

// Blocks are checked for divergence at fixed multiples of this, so slicing cannot move the moment.
enum { STEPS_BETWEEN_CHECKS = 256 };

size_t blocks_for(size_t count) { return (count + BLOCK_MEMBERS - 1) / BLOCK_MEMBERS; }

void rewind_ensemble(Ensemble *ensemble) {
  ensemble->steps = ensemble->block_steps = 0;
  ensemble->block = 0;
  ensemble->diverged = false;
}

void place_member(Ensemble *ensemble, size_t member, double x, double v) {
  const Run run = start_run_at(ensemble->model, ensemble->constants, ensemble->method, ensemble->dt,
                               (Point){.x = {x}, .v = {v}});
  Block *block = &ensemble->blocks[member / BLOCK_MEMBERS];
  const size_t lane = member % BLOCK_MEMBERS;
  // The last member also fills the spare places of its block.
  const size_t end = member + 1 == ensemble->count ? BLOCK_MEMBERS : lane + 1;
  for (size_t i = lane; i < end; i++) {
    block->x[i] = x;
    block->v[i] = v;
    block->first_energy[i] = run.energy;
    block->largest_change[i] = 0;
  }
}

int64_t advance_ensemble(Ensemble *ensemble, int64_t goal, int64_t budget) {
  int64_t spent = 0;
  while (spent < budget && ensemble->steps < goal && !ensemble->diverged) {
    const int64_t left = goal - ensemble->steps - ensemble->block_steps;
    const int steps = left < STEPS_BETWEEN_CHECKS ? (int)left : STEPS_BETWEEN_CHECKS;
    ensemble->diverged =
        !ensemble->model->step_block(ensemble->constants, ensemble->method, ensemble->dt, steps,
                                     &ensemble->blocks[ensemble->block]);
    const size_t later = ensemble->count - ensemble->block * BLOCK_MEMBERS;
    spent += steps * (int64_t)(later < BLOCK_MEMBERS ? later : BLOCK_MEMBERS);
    ensemble->block_steps += steps;
    if (steps < left) continue;
    ensemble->block_steps = 0;
    if (++ensemble->block < blocks_for(ensemble->count)) continue;
    ensemble->block = 0;
    ensemble->steps = goal;
  }
  return spent;
}

double ensemble_drift(const Ensemble *ensemble) {
  double drift = NAN;
  for (size_t member = 0; member < ensemble->count; member++) {
    const Block *block = &ensemble->blocks[member / BLOCK_MEMBERS];
    const double energy = fabs(block->first_energy[member % BLOCK_MEMBERS]);
    if (energy >= FAINTEST)
      drift = fmax(drift, block->largest_change[member % BLOCK_MEMBERS] / energy);
  }
  return drift;
}
