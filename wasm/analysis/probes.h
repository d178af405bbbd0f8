// Short runs that find out what kind of method a formula is under a pattern of steps.
#pragma once

#include "math/pair.h"
#include "simulation/pacer.h"

// A walker, its steps and its clock.
typedef struct {
  Walker walker;
  Pacer pacer;
  Pair time;
} Walk;

static inline double walk_time(const Walk *walk) { return walk->time.high + walk->time.low; }

// Takes the pattern's next step, fitted to land on `end` if it comes that near. Returns its length.
double walk_towards(Walk *walk, double end);

// Over 0.4 of a period, with the pattern made finer. NaN if the formula is exact there, or blows
// up.
double probe_order(Walk start);

// The factor by which one step, unlike the one before it if there is such, changes area in (x, v).
double probe_area(Walk start);

// How far from its start (m) the walker ends after going out and coming back. Steps that follow the
// state are chosen afresh on the way back; others are retraced.
double probe_return(Walk start);
