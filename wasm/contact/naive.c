#include "contact/naive.h"

#include <math.h>

#include "contact/motion.h"

#define TOLERANCE 1e-8

Move naive_move(Ball *ball, Move move) {
  if (ball->mode == SLIDING && ball->direction * move.end.speed[0] <= 0) {
    return (Move){move.h, {ball->now.at, {0, 0}}, TURN};
  }
  if (ball->mode != FLYING || move.end.at[1] > 0) return move;
  double above = 0;
  double below = move.h;
  for (int i = 0; i < 100 && fabs(move.end.at[1]) >= TOLERANCE; i++) {
    move.h = (above + below) / 2;
    move.end = phase_after(ball, move.h);
    ball->steps++;
    *(move.end.at[1] > 0 ? &above : &below) = move.h;
  }
  move.event = TOUCH;
  return move;
}

// listing: rebound
double naive_rebound(const World *world, double w_before, double h) {
  const double w = -world->restitution * w_before - world->air.gravity * h;
  return w < TOLERANCE ? 0 : w;
}
// end listing
