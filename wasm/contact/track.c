#include "contact/track.h"

#include <math.h>

#include "contact/motion.h"

static Moment moment_after(const Ball *ball, double h) {
  const Phase phase = h > 0 ? phase_after(ball, h) : ball->now;
  const Plane position = position_of(ball, phase);
  const double speed = speed_of(ball, phase);
  Moment moment = {.time = ball_time(ball) + h,
                   .x = position[0],
                   .y = position[1],
                   .gap = phase.at[1],
                   .along = phase.speed[0],
                   .kinetic = ball->world->air.mass * speed * speed / 2};
  if (ball->ledger) moment.ledger = h > 0 ? ledger_after(ball, h, phase) : *ball->ledger;
  return moment;
}

Moment moment_of(const Ball *ball) { return moment_after(ball, 0); }

static void offer(Track *track, int stretch_index, const Moment *low, const Moment *high) {
  if (low->gap < track->lowest[stretch_index].gap) track->lowest[stretch_index] = *low;
  if (high->gap >= track->highest[stretch_index].gap) track->highest[stretch_index] = *high;
}

static void merge_neighbours(Track *track) {
  for (int i = 0; i < track->used; i++) {
    if (i % 2 == 1) {
      offer(track, i / 2, &track->lowest[i], &track->highest[i]);
    } else {
      track->lowest[i / 2] = track->lowest[i];
      track->highest[i / 2] = track->highest[i];
    }
  }
  track->used = (track->used + 1) / 2;
  track->width *= 2;
}

void extend_track(void *context, const Ball *ball, double h) {
  Track *track = context;
  const Moment now = moment_of(ball);
  if (track->used == 0) {
    track->width = fmin(ball->world->duration, 1) / (8 * STRETCHES);
    track->first = track->lowest[0] = track->highest[0] = now;
    track->used = 1;
  }
  offer(track, track->used - 1, &now, &now);
  while (now.time + h > STRETCHES * track->width) merge_neighbours(track);
  for (; track->used < STRETCHES && track->used * track->width < now.time + h; track->used++) {
    const Moment start = moment_after(ball, track->used * track->width - now.time);
    track->lowest[track->used] = track->highest[track->used] = start;
  }
}

static int keep(Moment *kept, int count, const Moment *next) {
  if (count > 0 && next->time <= kept[count - 1].time) return count;
  kept[count] = *next;
  return count + 1;
}

int kept_moments(const Track *track, const Ball *ball, Moment kept[MOST_MOMENTS]) {
  int count = track->used > 0 ? keep(kept, 0, &track->first) : 0;
  for (int i = 0; i < track->used; i++) {
    const bool rising = track->lowest[i].time < track->highest[i].time;
    count = keep(kept, count, rising ? &track->lowest[i] : &track->highest[i]);
    count = keep(kept, count, rising ? &track->highest[i] : &track->lowest[i]);
  }
  kept[count] = moment_of(ball);
  return count + 1;
}
