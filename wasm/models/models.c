#include "models/fall.h"
#include "models/oscillator.h"
#include "models/pendulum.h"

const Model *const models[] = {&pendulum_model, &oscillator_model, &fall_model, NULL};
