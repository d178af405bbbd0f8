// The tests that people use on an integrator, each of which marks an exam as a pass or a failure.
#pragma once

#include "experiments/workbench/exam.h"

enum {
  BY_EYE,
  FREE_FALL,
  ENERGY_BAND,
  KEEPS_AREA,
  REVERSES,
  SELF_ORDER,
  TRUE_ORDER,
  DRAG_ORDER,
  TEST_COUNT
};

enum { EYE_LEVEL = 4 }; // the run of the ladder that BY_EYE looks at

extern const Choice test_choices[TEST_COUNT + 1];

#define TESTS(label_, preset_)                                                                     \
  {                                                                                                \
    .name = "tests", .label = (label_), .kind = CHOICE_LIST, .choices = test_choices,              \
    .most = TEST_COUNT, .preset = (preset_), .help = "The tests to apply"                          \
  }

enum { FAILS, PASSES };
extern const Choice outcome_words[];

typedef struct {
  double outcome; // NaN if the test does not apply
  double evidence;
} Mark;

// A test that the program's claim does not cover says nothing.
Mark mark_of(const Exam *exam, Claim claim, int test);
