// A ball's run, thinned as it is made. Its steps are uneven and may be longer than a whole flight,
// so it is sampled by time: each stretch keeps its lowest and its highest moment, which takes in
// the impacts and the peaks. When the stretches run out, neighbours merge.
#pragma once

#include "contact/ball.h"

typedef struct {
  double time;
  double x, y, gap; // m
  double along;     // u, m/s
  double kinetic;   // J
  Ledger ledger;
} Moment;

enum { STRETCHES = 400, MOST_MOMENTS = 2 * STRETCHES + 2 };

// Start from zero.
typedef struct {
  double width; // of a stretch, s
  int used;
  Moment first, lowest[STRETCHES], highest[STRETCHES];
} Track;

// Of the ball as it is.
Moment moment_of(const Ball *ball);

// For Ball.before_move, with the Track as its context.
void extend_track(void *context, const Ball *ball, double h);

// Writes the kept moments in order, ending with the ball as it is, and returns how many.
int kept_moments(const Track *track, const Ball *ball, Moment kept[MOST_MOMENTS]);
