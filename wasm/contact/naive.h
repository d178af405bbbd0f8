// Events as a first program might handle them. These rules reproduce the bounce times and the
// slides in Ann Jeffers's "On Verification"; they are inferred from her tables, and are not her
// code.
#pragma once

#include "contact/events.h"

// A touch is found by bisection, to 1e-8 m, and the ball is left there. A stop is noticed only
// after the step that passes it.
Move naive_move(Ball *ball, Move move);

// w after a touch that came h into a step which began with w = `w_before`; 0 once it is too small.
double naive_rebound(const World *world, double w_before, double h);
