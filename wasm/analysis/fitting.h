// Least squares for the swing model, by Levenberg and Marquardt's method.
#pragma once

#include "analysis/swing_model.h"
#include "analysis/swings.h"

enum { STEPS_A_SWING = 128 };

// A start for the fit, read off the first crossings of the train.
SwingModel first_guess(Signal signal, Train train);

// The same motion as a simpler variant would best start from, for a mean period (s).
SwingModel simplified(SwingModel full, Variant variant, double period);

// A search in progress. Each turn runs the model once over the signal.
typedef struct {
  Signal signal;
  SwingModel best, trial;
  Normal normal; // at `best`
  double damping, tolerance;
  int turns;
  bool done;
} Search;

// It ends when a step would move no unknown by more than about `tolerance` standard errors.
Search start_search(Signal signal, SwingModel guess, double tolerance);

// Returns the steps and rows that it went through.
double take_turn(Search *search);

// The rows of `whole`, from its start, that still follow a model which was fitted to the first of
// them with this variance. What comes after is a hand or a knock.
size_t rows_that_follow(Signal whole, const SwingModel *model, size_t fitted, double variance,
                        double period);

// Follows a model that starts at row `first` back in time, from one turning point to the one
// before, for as long as the rows agree. Returns the row of the release, and starts the model
// there.
size_t trace_to_release(Signal whole, SwingModel *model, size_t first, double variance,
                        double period);

// The variance to put in place of the residuals' own when they are correlated. What misleads the
// fit is the part of them that swings in time with the pendulum, so that part is measured.
double effective_variance(const Search *search, double period);

// The angle (rad) at which the starting state would turn without damping, and its slopes.
double amplitude_of(const SwingModel *model, double slopes[MOST_UNKNOWNS]);
