// Finding the free swings in a recording, among the rest, the lift, the hold and the catch.
#pragma once

#include "analysis/signal.h"

// A passage through the middle, and the lobe of the signal that ends with it.
typedef struct {
  double time;
  double peak;  // from the middle, signed
  bool skipped; // rows are missing in that lobe, so it may be several
} Crossing;

typedef struct {
  const Crossing *crossings; // of the regular stretch with the most motion
  size_t count;
  double middle;  // of the signal
  double release; // s; the turning point before the first crossing, or the start of the record
} Train;

// `room` holds as many crossings as the signal has rows. The count is 0 if nothing swings.
Train find_train(Signal signal, Crossing *room);

// The median of the distance between neighbouring rows (s), repeated times left out.
double usual_spacing(Signal signal);

// The first row at or after this time.
size_t row_at(Signal signal, double time);

// The rows from `first` up to `end`.
static inline Signal rows_of(Signal signal, size_t first, size_t end) {
  return (Signal){signal.times + first, signal.values + first, end - first, signal.is_speed};
}
