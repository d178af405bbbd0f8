// A recording, made ready to fit: from the data columns, or else the synthetic sample.
#pragma once

#include "analysis/swings.h"
#include "experiments/curves.h"

enum { FEWEST_ROWS = 12 };

typedef struct {
  Signal whole;
  Signal window;       // the rows that the reader allows
  Signal swings;       // from the release, or the window's start, to the window's end
  size_t glitches;     // rows that were dropped from `whole`
  double first_glitch; // s
  Train train;
  bool synthetic, fixed_start, fixed_end;
  double scale_uncertainty; // of every angle, as a fraction: from the radius of a tracked bob
} Recording;

// False if it is refused. Notes say what was found in it.
bool read_recording(Job *job, Settings *settings, Recording *recording);

enum { IN_DEGREES, IN_RADIANS, IN_UNKNOWN_UNIT };
extern const Choice angle_units[], time_units[];

#define DATA_COLUMN(name_, label_, help_)                                                          \
  {                                                                                                \
    .name = (name_), .label = (label_), .kind = DATA, .min = -1e19, .max = 1e19, .most = 1000000,  \
    .technical = true, .help = (help_)                                                             \
  }
#define SAMPLE_KNOB(name_, label_, unit_, preset_, high, help_)                                    \
  {                                                                                                \
    .name = (name_), .label = (label_), .unit = (unit_), .min = 0, .max = 4 * (high),              \
    .preset = (preset_), .slider = {0, (high)}, .technical = true, .help = (help_)                 \
  }
#define FIT_WINDOW(name_, label_, help_)                                                           \
  { .name = (name_), .label = (label_), .unit = "s", .min = -1e15, .max = 1e15, .help = (help_) }

#define RECORDING_PARAMETERS                                                                       \
  DATA_COLUMN("time", "Time",                                                                      \
              "The time of each row; without any data, the synthetic sample is fitted"),           \
      DATA_COLUMN("angle", "Angle", "The signal as an angle, with any zero"),                      \
      DATA_COLUMN("x", "x", "Or as the bob's x, in any unit of length"),                           \
      DATA_COLUMN("y", "y", "And its y, in the same unit"),                                        \
      DATA_COLUMN("angular-speed", "Angular speed",                                                \
                  "Or as an angular speed: a gyroscope's first axis"),                             \
      DATA_COLUMN("angular-speed-2", "Second axis", "The gyroscope's second axis, if it has one"), \
      DATA_COLUMN("angular-speed-3", "Third axis", "And its third"),                               \
      {.name = "angle-unit",                                                                       \
       .label = "Angle unit",                                                                      \
       .kind = CHOICE,                                                                             \
       .choices = angle_units,                                                                     \
       .preset = "degrees",                                                                        \
       .technical = true,                                                                          \
       .help = "Of angles and angular speeds; unknown is accepted if the swing is too large for "  \
               "radians"},                                                                         \
      {.name = "time-unit",                                                                        \
       .label = "Time unit",                                                                       \
       .kind = CHOICE,                                                                             \
       .choices = time_units,                                                                      \
       .preset = "s",                                                                              \
       .technical = true,                                                                          \
       .help = "Of the time column"},                                                              \
      FIT_WINDOW("window-start", "Fit from", "First time to use; left out, the release"),          \
      FIT_WINDOW("window-end", "Fit to",                                                           \
                 "Last time to use; left out, the end of the free swings"),                        \
      SAMPLE_KNOB("sample-friction", "Sample: dry friction", "degrees/s²", "2", 5,                 \
                  "Dry friction in the synthetic sample, which the model lacks"),                  \
      SAMPLE_KNOB("sample-step", "Sample: sensor step", "degrees", "0.25", 2,                      \
                  "The synthetic sensor reads in multiples of this"),                              \
      SAMPLE_KNOB("sample-noise", "Sample: noise", "degrees", "0.03", 1,                           \
                  "Standard deviation of the synthetic sensor's noise")
