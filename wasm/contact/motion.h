// The smooth motion between events.
#pragma once

#include "contact/ball.h"

// Where one step of h seconds in its present mode takes the ball. A part of a step is a shorter
// step.
Phase phase_after(const Ball *ball, double h);

double speed_of(const Ball *ball, Phase phase);

// The ledger at the end of such a step.
Ledger ledger_after(const Ball *ball, double h, Phase end);
