// The runs that a stepper is put through, and what they show. The stepper's text is never looked
// at.
//
// The system is the pendulum x″ = −sin x, from a state that is neither a turning point nor the
// bottom. It is run plain, with drag, and with a driving force.
#pragma once

#include "experiments/workbench/recipes.h"

typedef enum { PLAIN, DRAGGED, DRIVEN, SPRING, FALLING, SETTING_COUNT } Setting;

enum { ORDER_SETTINGS = DRIVEN + 1, LEVELS = 9, COARSEST = 8, WINDOWS = 40 };

#define EXAM_TIME 2.0 // of the runs that find an order: under a third of a period
#define LONG_STEP 0.25
#define COARSE_STEP 0.4 // at which area and reversal are tried, so that high orders cannot hide

// Differences find the area to about 1e-10; a step out and back is good to round-off.
#define AREA_TOLERANCE 1e-8
#define REVERSAL_TOLERANCE 1e-12

// Coefficients typed to eight digits leave the limit this near to the truth.
#define LIMIT_TOLERANCE 1e-7

// The true end states, from Runge-Kutta runs that are exact to round-off. Exams can share one.
typedef struct {
  Typed laws[ORDER_SETTINGS];
  Run runs[ORDER_SETTINGS];
} AnswerKey;

// The extent of the energy in each part of a long run.
typedef struct {
  Observer observer;
  Extent parts[WINDOWS];
} EnergyWatch;

// Its runs point into it, so it stays where it was planned.
typedef struct {
  const AnswerKey *key;
  Typed laws[SETTING_COUNT];
  Run ladder[ORDER_SETTINGS][LEVELS]; // COARSEST steps, then twice as many, and so on
  Run long_run, timed_run;
  EnergyWatch energies;
  Passages passages;
} Exam;

// Both are false if the stepper is refused.
bool plan_answer_key(Job *job, Settings *settings, AnswerKey *key);
bool plan_exam(Job *job, Settings *settings, Exam *exam, const AnswerKey *key, const char *stepper);

// A run of the ladder's kind.
void plan_rung(Job *job, Run *run, const Typed *law, Method method, int level);

// The distance in (x, v) from the true end state; NaN for a run that diverged.
double error_of(const AnswerKey *key, Setting setting, const Run *run);

// The same distance for the end state that ever smaller steps lead to.
double miss_of_limit(const Exam *exam, Setting setting);

// From the finest two runs that are clear of round-off. Against the truth, or else against each
// run's neighbour. It is near 0 for a stepper that goes to the wrong answer, and NaN if it blows
// up.
double order_of(const Exam *exam, Setting setting);
double self_order_of(const Exam *exam);

double area_change(const Exam *exam);    // the largest |det J − 1| of one step
double reversal_error(const Exam *exam); // the largest miss after a step out and a step back
double fall_error(const Exam *exam);     // after a second of free fall, in ten steps, over the fall

typedef enum { BAND, GAIN, LOSS } Trend;
Trend energy_trend(const Exam *exam);

// Of the period, as a fraction, over three swings of 100 steps. Positive is slow.
double period_error(const Exam *exam);

// The largest ω dt below which small swings never grow; 0 if they grow at any step.
#define LONGEST_TRIED 20.0
double largest_stable_step(const Exam *exam);
