// Every model's force is minus the gradient of its potential.
#include "check.h"
#include "random.h"
#include "simulation/run.h"

// Presets of 1 would hide a missing factor, so each number is scaled by a different amount.
static void *uneven_constants(const Model *model) {
  Settings settings = {0};
  settings_open(&settings, model->name, model->parameters);
  for (size_t i = 0; i < model->parameters.count; i++) {
    if (model->parameters.items[i].kind != NUMBER || settings.values[i].count == 0) continue;
    settings.values[i].items[0] *= 1.1 + 0.07 * (double)i;
  }
  void *constants = calloc(1, model->size);
  CHECK(constants, "out of memory");
  model->read(&settings, constants);
  settings_close(&settings);
  return constants;
}

static double channel_at(const Model *model, const void *constants, Point point, Channel channel) {
  Trace trace = {.dt = 1};
  for (int i = 0; i < model->coordinates; i++) {
    trace.values[X + i][0] = point.x[i];
    trace.values[VX + i][0] = point.v[i];
  }
  model->fill_trace(constants, 0, &trace);
  return trace.values[channel][0];
}

// At rest, where there is no drag.
static void check_force(const Model *model, const void *constants, Point place, int coordinate) {
  const double h = 1e-5;
  Point ahead = place;
  Point behind = place;
  Point moving = place;
  ahead.x[coordinate] += h;
  behind.x[coordinate] -= h;
  moving.v[coordinate] = 1;
  const double mass = 2 * channel_at(model, constants, moving, KINETIC);
  const double rise = channel_at(model, constants, ahead, POTENTIAL) -
                      channel_at(model, constants, behind, POTENTIAL);
  CHECK_NEAR(mass * channel_at(model, constants, place, AX + coordinate), -rise / (2 * h), 1e-7,
             "%s at (%g, %g)", model->name, place.x[0], place.x[1]);
}

int main(void) {
  Random random = {9};
  for (const Model *const *model = models; *model; model++) {
    void *constants = uneven_constants(*model);
    for (int i = 0; i < 200; i++) {
      Point place = {.x = {uniform(&random, -8, 8)}};
      if ((*model)->coordinates > 1) place.x[1] = uniform(&random, -8, 8);
      check_force(*model, constants, place, (*model)->coordinates > 1 ? i % 2 : 0);
    }
    free(constants);
  }
}
