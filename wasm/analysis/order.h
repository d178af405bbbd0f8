// The order of convergence that a sequence of runs shows.
#pragma once

// If error = C × step^p, the p that two runs imply. `refinement` is the first step over the second.
// NaN unless both errors are positive and the steps differ.
double observed_order(double first_error, double second_error, double refinement);
