#include "models/oscillator.h"
#include "models/pendulum.h"

const Model *const models[] = {&pendulum_model, &oscillator_model, NULL};
