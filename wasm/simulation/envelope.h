// A curve of any length, thinned as it is made. The values fall into buckets, and each bucket keeps
// its lowest and its highest, so no peak is lost. When the buckets run out, neighbours merge.
#pragma once

#include "simulation/run.h"

enum { BUCKETS = 384, MOST_KEPT = 2 * BUCKETS + 2 };

typedef struct {
  int64_t index; // in the whole sequence
  double value;
  double time; // if it came with one
} Kept;

typedef struct {
  Kept low, high;
} Bucket;

// Start from zero.
typedef struct {
  int64_t count; // values so far
  int merges;    // a bucket holds 2^merges values
  Kept first, last;
  Bucket buckets[BUCKETS];
} Envelope;

void add_to_envelope(Envelope *envelope, const double *values, int count);

// The same for values that are unevenly spaced in time.
void add_timed(Envelope *envelope, const double *times, const double *values, int count);

// Writes the kept values in order, the first and the last among them, and returns how many.
int kept_values(const Envelope *envelope, Kept kept[MOST_KEPT]);

// The envelope of one channel of a run. A value's index is its step.
typedef struct {
  Observer observer;
  Channel channel;
  Envelope envelope;
} Curve;

void watch_curve(Run *run, Curve *curve, Channel channel);
