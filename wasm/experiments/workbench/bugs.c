// Wrong programs against the tests that people use: all of them in a table, or one as a puzzle.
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

static const Choice tests[TEST_COUNT + 1] = {{"eye", "looks right"},
                                             {"fall", "free fall"},
                                             {"band", "energy band"},
                                             {"area", "keeps area"},
                                             {"reversal", "runs back"},
                                             {"self-order", "order against itself"},
                                             {"order", "order against truth"},
                                             {"drag-order", "order with drag"},
                                             {0}};

static const Choice measures[] = {{"eye", "error after 128 steps"},
                                  {"fall", "error as a fraction of the fall"},
                                  {"band", "drift over 20480 steps"},
                                  {"area", "change of area in a coarse step"},
                                  {"reversal", "miss after a step out and back"},
                                  {"self-order", "observed order"},
                                  {"order", "observed order"},
                                  {"drag-order", "observed order"},
                                  {0}};

// A test that the program's claim does not cover says nothing.
enum { FAILS, PASSES };
static const Choice outcomes[] = {{"fail", "✗ fails"}, {"pass", "✓ passes"}, {0}};

typedef struct {
  double outcome; // NaN if the test does not apply
  double evidence;
} Mark;

static Mark mark_if(bool applies, bool passes, double evidence) {
  return (Mark){applies ? (double)passes : NAN, evidence};
}

static Mark order_mark(double order, int claimed) {
  return mark_if(true, fabs(order - claimed) < 0.3, order);
}

static Mark mark_of(const Exam *exam, Claim claim, int test) {
  const double error = error_of(exam->key, PLAIN, &exam->ladder[PLAIN][4]);
  switch (test) {
  case BY_EYE: return mark_if(true, error < 0.05, error);
  case FREE_FALL: return mark_if(claim.order > 1, fall_error(exam) < 1e-12, fall_error(exam));
  case ENERGY_BAND:
    return mark_if(claim.symplectic, energy_trend(exam) == BAND, run_drift(&exam->long_run));
  case KEEPS_AREA:
    return mark_if(claim.symplectic, area_change(exam) < AREA_TOLERANCE, area_change(exam));
  case REVERSES:
    return mark_if(claim.reversible, reversal_error(exam) < REVERSAL_TOLERANCE,
                   reversal_error(exam));
  case SELF_ORDER: return order_mark(self_order_of(exam), claim.order);
  case TRUE_ORDER: return order_mark(order_of(exam, PLAIN), claim.order);
  default: return order_mark(order_of(exam, DRAGGED), claim.order_with_drag);
  }
}

typedef struct {
  AnswerKey key;
  Exam exams[SUSPECT_COUNT];
} Workspace;

// ---- bug-table

static const Parameter table_parameters[] = {
    {.name = "tests",
     .label = "Tests",
     .kind = CHOICE_LIST,
     .choices = tests,
     .most = TEST_COUNT,
     .preset = "eye fall band area reversal self-order order drag-order",
     .help = "The tests to apply"}};

static const Quantity table_numbers[] = {
    {"bugs", "wrong programs", NULL, "d"},
    {"caught", "those that fail a test", NULL, "d"},
    {"false-alarms", "tests that the sound program fails", NULL, "d"}};

static const Quantity table_columns[] = {{"program", "program", NULL, "s", suspect_words},
                                         {"test", "{}", NULL, "s", outcomes}};
static const Layout table_layout = {"bug-table",
                                    "Each program is tested for what its author believes of it. A "
                                    "dash is a test that it makes no claim to pass.",
                                    LIST(table_columns), TABLE, .repeat_from = 1};

static const Quantity catch_columns[] = {{"tests", "tests applied", NULL, "d"},
                                         {"caught", "bugs caught", NULL, "d"}};
static const Layout catch_layout = {"catches", "The bugs caught by the first so many tests.",
                                    LIST(catch_columns), SERIES};
static const Layout *const table_layouts[] = {&table_layout, &catch_layout};

static void start_table(Job *job, Settings *settings, void *workspace) {
  Workspace *w = workspace;
  plan_answer_key(job, settings, &w->key);
  for (int i = 0; i < SUSPECT_COUNT; i++)
    plan_exam(job, settings, &w->exams[i], &w->key, suspects[i].stepper);
}

static void finish_table(Job *job, const Settings *settings, void *workspace) {
  const Workspace *w = workspace;
  const Value chosen = list_of(settings, "tests");
  int caught_by[TEST_COUNT] = {0}; // first
  int false_alarms = 0;
  Grid *table = new_grid(job, &table_layout, NULL);
  for (size_t t = 0; t < chosen.count; t++) repeat_columns(table, tests[(int)chosen.items[t]]);
  for (int i = 0; i < SUSPECT_COUNT; i++) {
    int failures = 0;
    ADD_CELLS(table, i);
    for (size_t t = 0; t < chosen.count; t++) {
      const Mark mark = mark_of(&w->exams[i], suspects[i].claim, (int)chosen.items[t]);
      ADD_CELLS(table, mark.outcome);
      if (mark.outcome == FAILS && failures++ == 0 && i > 0) caught_by[t]++;
    }
    if (i == 0) false_alarms = failures;
  }
  int caught = 0;
  Grid *catches = new_grid(job, &catch_layout, NULL);
  for (size_t t = 0; t < chosen.count; t++) {
    caught += caught_by[t];
    ADD_CELLS(catches, (double)t + 1, caught);
  }
  set_number(job, "bugs", SUSPECT_COUNT - 1);
  set_number(job, "caught", caught);
  set_number(job, "false-alarms", false_alarms);
}

const Experiment bug_table_experiment = {
    .name = "bug-table",
    .summary = "Eight wrong integrators against eight tests: which checks pass a wrong program.",
    .parameters = LIST(table_parameters),
    .numbers = LIST(table_numbers),
    .layouts = LIST(table_layouts),
    .size = sizeof(Workspace),
    .start = start_table,
    .finish = finish_table,
};

// ---- find-the-bug

static const Parameter puzzle_parameters[] = {
    {.name = "case",
     .label = "Case",
     .kind = INTEGER,
     .min = 1,
     .max = SUSPECT_COUNT - 1,
     .preset = "1",
     .slider = {1, SUSPECT_COUNT - 1},
     .help = "Which of the wrong programs, in a shuffled order"},
    {.name = "tests",
     .label = "Tests to run",
     .kind = CHOICE_LIST,
     .choices = tests,
     .most = TEST_COUNT,
     .preset = "eye",
     .help = "The tests to apply"}};

static const int shuffled[SUSPECT_COUNT - 1] = {6, 4, 8, 5, 1, 7, 3, 2};

static const Quantity puzzle_numbers[] = {
    {"claimed-order", "order that its author claims", NULL, "d"},
    {"claimed-symplectic", "claimed to be symplectic (1 or 0)", NULL, "d"},
    {"failures", "tests failed", NULL, "d"}};

static const Quantity puzzle_columns[] = {{"test", "test", NULL, "s", tests},
                                          {"outcome", "outcome", NULL, "s", outcomes},
                                          {"evidence", "evidence", NULL, ".3g"},
                                          {"measure", "which is the", NULL, "s", measures}};
static const Layout puzzle_layout = {
    "findings", "What the chosen tests say of the unnamed program.", LIST(puzzle_columns), TABLE};

static const Quantity error_columns[] = {{"steps", "steps", NULL, "d"},
                                         {"error", "error", NULL, ".3e"},
                                         {"error-with-drag", "error with drag", NULL, ".3e"}};
static const Layout error_layout = {"errors", "The runs behind the chosen tests against the truth.",
                                    LIST(error_columns), SERIES};
static const Layout *const puzzle_layouts[] = {&puzzle_layout, &error_layout};

static const Suspect *suspect_of(const Settings *settings) {
  return &suspects[shuffled[(int)number_of(settings, "case") - 1]];
}

static void start_puzzle(Job *job, Settings *settings, void *workspace) {
  Workspace *w = workspace;
  plan_answer_key(job, settings, &w->key);
  plan_exam(job, settings, &w->exams[0], &w->key, suspect_of(settings)->stepper);
}

static void finish_puzzle(Job *job, const Settings *settings, void *workspace) {
  const Workspace *w = workspace;
  const Exam *exam = &w->exams[0];
  const Claim claim = suspect_of(settings)->claim;
  const Value chosen = list_of(settings, "tests");
  bool applied[TEST_COUNT] = {false};
  int failures = 0;
  Grid *table = new_grid(job, &puzzle_layout, NULL);
  for (size_t t = 0; t < chosen.count; t++) {
    const int test = (int)chosen.items[t];
    const Mark mark = mark_of(exam, claim, test);
    ADD_CELLS(table, test, mark.outcome, mark.evidence, test);
    failures += mark.outcome == FAILS;
    applied[test] = true;
  }
  Grid *errors = new_grid(job, &error_layout, NULL);
  for (int level = 0; level < LEVELS; level++) {
    const bool known = applied[TRUE_ORDER] || (applied[BY_EYE] && level == 4);
    ADD_CELLS(errors, COARSEST << level,
              known ? error_of(&w->key, PLAIN, &exam->ladder[PLAIN][level]) : NAN,
              applied[DRAG_ORDER] ? error_of(&w->key, DRAGGED, &exam->ladder[DRAGGED][level])
                                  : NAN);
  }
  set_number(job, "claimed-order", claim.order);
  set_number(job, "claimed-symplectic", claim.symplectic);
  set_number(job, "failures", failures);
}

const Experiment find_the_bug_experiment = {
    .name = "find-the-bug",
    .summary = "One of the wrong integrators, unnamed, to be found out by choosing tests.",
    .parameters = LIST(puzzle_parameters),
    .numbers = LIST(puzzle_numbers),
    .layouts = LIST(puzzle_layouts),
    .size = sizeof(Workspace),
    .start = start_puzzle,
    .finish = finish_puzzle,
};
