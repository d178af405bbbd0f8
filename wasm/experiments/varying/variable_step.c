// Verlet's formulas under steps that vary.
#include "experiments/varying/course.h"

static const Parameter parameters[] = {
    {.name = "system",
     .label = "System",
     .kind = CHOICE,
     .choices = system_choices,
     .preset = "pendulum",
     .help = "What moves"},
    {.name = "formula",
     .label = "Formulas",
     .kind = CHOICE_LIST,
     .choices = formula_choices,
     .most = FORMULA_COUNT,
     .preset = "corrected dummer stormer",
     .help = "Formulas to run; numbers describe the first"},
    {.name = "pattern",
     .label = "Steps",
     .kind = CHOICE,
     .choices = pattern_choices,
     .help = "How the step varies; left out, it follows step-list if there is one, and else "
             "alternates"},
    {.name = "variation",
     .label = "Variation",
     .min = 0,
     .max = 0.99,
     .preset = "0.5",
     .slider = {0, 0.9},
     .help = "Largest change of the step as a fraction of it, for alternating, jitter, smooth and "
             "resonant"},
    {.name = "step-list",
     .label = "Step list",
     .kind = NUMBER_LIST,
     .unit = "s",
     .min = 1e-9,
     .max = 1e4,
     .most = 100000,
     .help = "Your own steps, repeated as a cycle; left out, the pattern makes them from dt"},
    {.name = "dt",
     .label = "Base step",
     .unit = "s",
     .min = 1e-9,
     .max = 1e4,
     .slider = {0.001, 0.2, LOGARITHMIC},
     .costly = true,
     .help = "The step that is varied; left out, T₀ / 100, or 1/60 s in free fall"},
    {.name = "swings",
     .label = "Swings",
     .min = 1e-3,
     .max = 1e9,
     .preset = "10",
     .slider = {1, 100000, LOGARITHMIC},
     .costly = true,
     .help = "Length of the run in exact periods, or in seconds for free fall"},
    {.name = "steps",
     .label = "Step count",
     .kind = INTEGER,
     .min = 1,
     .max = 1e9,
     .costly = true,
     .technical = true,
     .help = "Length of the run in steps; left out, swings sets it"},
    SEED,
    PENDULUM_PARAMETERS,
    STIFFNESS,
    START_X("1"),
    START_V("0"),
};

static const Quantity numbers[] = {
    RUN_NUMBERS,
    {"dt", "base step, or the list's mean", "s", ".4g"},
    {"error", "position error at the end", "m", ".1e"},
    {"order", "observed order", NULL, ".2f"},
    {"area-factor", "area factor of one step", NULL, ".6f"},
    {"return-error", "miss after running back", "m", ".1e"},
    {"modified-drift", "drift of the modified energy", NULL, ".1e"},
    {"formula-gap", "last formula's final x minus the first's", "m", ".1e"},
    EVALUATIONS_COLUMN,
};

#define FORMULA_COLUMN                                                                             \
  { "formula", "formula", NULL, "s", formula_choices }

static const Quantity summary_columns[] = {FORMULA_COLUMN,
                                           {"error", "position error at the end", "m", ".1e"},
                                           DRIFT_COLUMN,
                                           {"gap", "distance from the first formula", "m", ".1e"}};
static const Layout summary_layout = {"summary", "How the run went.", LIST(summary_columns), TABLE};

static const Quantity probe_columns[] = {FORMULA_COLUMN,
                                         {"order", "order", NULL, ".2f"},
                                         {"area-factor", "area factor of one step", NULL, ".6f"},
                                         {"return-error", "miss after running back", "m", ".1e"}};
static const Layout probes_layout = {
    "properties", "What short runs with this pattern of steps find.", LIST(probe_columns), TABLE};

static const Quantity race_columns[] = {TIME_COLUMN,
                                        {"x", "position", "m", ".6g"},
                                        {"exact-x", "true position", "m", ".6g"},
                                        {"error", "position error", "m", ".3e"},
                                        {"step", "step", "s", ".4g"}};
static const Layout race_layout = {
    "race", "The first steps of the {} formula. The starting row's step is empty.",
    LIST(race_columns), SERIES, .one_per = "formula"};

static const Quantity energy_columns[] = {TIME_COLUMN, {"error", "(E − E₀) / E₀", NULL, ".3e"}};
static const Layout error_layout = {"energy",
                                    "The energy error of the {} formula, thinned to its peaks.",
                                    LIST(energy_columns), SERIES, .one_per = "formula"};
static const Layout modified_layout = {"modified-energy",
                                       "The same for the first formula's modified energy.",
                                       LIST(energy_columns), SERIES};
static const Layout *const layouts[] = {&summary_layout, &probes_layout, &race_layout,
                                        &error_layout, &modified_layout};

enum { RACE_STEPS = 1400 };

typedef struct {
  const Course *course;
  Walk walk;
  int64_t steps;
  double share;
  double first_energy, energy, first_modified; // J
  bool diverged;
  Envelope changes, modified_changes;
  Grid *race;
} Trial;

typedef struct {
  Course course;
  Trial trials[FORMULA_COUNT];
} Workspace;

static double energy_of(const Course *course, const Walker *walker) {
  return course->mass / 2 * walker->v * walker->v + walker->force.potential;
}

// listing: modified
// What Verlet's method keeps in place of the energy, up to terms in h⁴.
static double modified_energy(const Course *course, const Walker *walker, double h) {
  const double v = walker->v;
  const double a = walker->force.acceleration;
  return energy_of(course, walker) +
         h * h * (walker->force.curvature * v * v / 12 - course->mass * a * a / 24);
}
// end listing

static void add_race_row(const Trial *trial, double h) {
  const double t = walk_time(&trial->walk);
  const double exact = exact_at(trial->course, t).x[0];
  ADD_CELLS(trial->race, t, trial->walk.walker.x, exact, trial->walk.walker.x - exact, h);
}

static bool is_over(const Trial *trial) {
  return trial->diverged || (double)trial->steps >= trial->course->most_steps ||
         walk_time(&trial->walk) >= trial->course->end;
}

static bool advance(void *self, int64_t budget, int64_t *spent) {
  Trial *trial = self;
  const Course *course = trial->course;
  double times[TRACE_STEPS];
  double changes[TRACE_STEPS];
  double modified[TRACE_STEPS];
  int count = 0;
  for (; count < TRACE_STEPS && !is_over(trial); count++) {
    const Walk before = trial->walk;
    const double h = walk_towards(&trial->walk, course->cut);
    const double energy = energy_of(course, &trial->walk.walker);
    trial->diverged = !(h > 0 && fabs(energy) < 1e150);
    if (trial->diverged) {
      trial->walk = before;
      break;
    }
    if (trial->steps == 0) trial->first_modified = modified_energy(course, &before.walker, h);
    trial->energy = energy;
    times[count] = walk_time(&trial->walk);
    changes[count] = energy - trial->first_energy;
    modified[count] = modified_energy(course, &trial->walk.walker, h) - trial->first_modified;
    if (++trial->steps <= RACE_STEPS) add_race_row(trial, h);
  }
  add_timed(&trial->changes, times, changes, count);
  add_timed(&trial->modified_changes, times, modified, count);
  *spent = count;
  trial->share =
      fmax((double)trial->steps / course->most_steps, walk_time(&trial->walk) / course->end);
  return is_over(trial);
}

static void start(Job *job, Settings *settings, void *workspace) {
  Workspace *w = workspace;
  if (!read_course(job, settings, &w->course)) return;
  const Value formulas = list_of(settings, "formula");
  for (size_t i = 0; i < formulas.count; i++) {
    Trial *trial = &w->trials[i];
    trial->course = &w->course;
    trial->walk = start_walk(&w->course, (Formula)formulas.items[i]);
    trial->energy = trial->first_energy = energy_of(&w->course, &trial->walk.walker);
    trial->race = new_grid(job, &race_layout, &formula_choices[trial->walk.walker.formula]);
    add_race_row(trial, NAN);
    add_timed(&trial->changes, &(double){0}, &(double){0}, 1);
    add_timed(&trial->modified_changes, &(double){0}, &(double){0}, 1);
    plan_task(job, (Task){advance, trial, w->course.expected_steps, &trial->share});
  }
}

static double drift_in(const Trial *trial, const Envelope *changes) {
  Kept kept[MOST_KEPT];
  double largest = 0;
  for (int i = kept_values(changes, kept); i-- > 0;) largest = fmax(largest, fabs(kept[i].value));
  return largest / fabs(trial->first_energy);
}

static void explain(Job *job, const Trial *trial) {
  const char *formula = formula_choices[trial->walk.walker.formula].label;
  const double t = walk_time(&trial->walk);
  if (trial->diverged) {
    add_note(job, "diverged",
             "The %s formula blew up after %.0f steps, at %.4g s. The result stops there.", formula,
             (double)trial->steps, t);
  } else if (t < trial->course->end && isfinite(trial->course->end)) {
    add_note(job, "step-limit",
             "The steps of the %s formula grew so short that its run was stopped at %.4g s.",
             formula, t);
  }
  if (trial->first_energy == 0) explain_no_energy(job);
  if (isnan(exact_at(trial->course, t).x[0])) {
    add_note(job, "no-exact-motion",
             "With drag no formula gives the motion, so there is no position error.");
  }
}

static void report_first(Job *job, const Trial *trial, Point exact) {
  const Walker *walker = &trial->walk.walker;
  set_number(job, "steps", (double)trial->steps);
  set_number(job, "evaluations", (double)trial->steps);
  set_number(job, "dt", trial->walk.pacer.base);
  set_number(job, "final-time", walk_time(&trial->walk));
  set_number(job, "final-x", walker->x);
  set_number(job, "final-v", walker->v);
  set_number(job, "exact-x", exact.x[0]);
  set_number(job, "exact-v", exact.v[0]);
  set_number(job, "error", walker->x - exact.x[0]);
  set_number(job, "drift", drift_in(trial, &trial->changes));
  set_number(job, "energy-ratio", trial->energy / trial->first_energy);
  set_number(job, "modified-drift", drift_in(trial, &trial->modified_changes));
  report_timed(new_grid(job, &modified_layout, NULL), &trial->modified_changes,
               1 / fabs(trial->first_energy));
}

static void report_probes(Job *job, Grid *table, Walk start, bool first) {
  const double order = probe_order(start);
  const double area = probe_area(start);
  const double miss = probe_return(start);
  ADD_CELLS(table, start.walker.formula, order, area, miss);
  if (first) set_number(job, "order", order);
  if (first) set_number(job, "area-factor", area);
  if (first) set_number(job, "return-error", miss);
  if (!isfinite(order + area + miss)) {
    add_note(job, "no-order",
             "A formula has no order where it is exact to round-off, and no properties where it "
             "blows up.");
  }
}

static void finish(Job *job, const Settings *settings, void *workspace) {
  const Workspace *w = workspace;
  Grid *summary = new_grid(job, &summary_layout, NULL);
  Grid *probes = new_grid(job, &probes_layout, NULL);
  for (size_t i = 0; i < list_of(settings, "formula").count; i++) {
    const Trial *trial = &w->trials[i];
    const Walker *walker = &trial->walk.walker;
    const Point exact = exact_at(&w->course, walk_time(&trial->walk));
    const double gap = walker->x - w->trials[0].walk.walker.x;
    if (i == 0) report_first(job, trial, exact);
    set_number(job, "formula-gap", gap);
    ADD_CELLS(summary, walker->formula, walker->x - exact.x[0], drift_in(trial, &trial->changes),
              i == 0 ? NAN : gap);
    report_probes(job, probes, start_walk(&w->course, walker->formula), i == 0);
    report_timed(new_grid(job, &error_layout, &formula_choices[walker->formula]), &trial->changes,
                 1 / fabs(trial->first_energy));
    explain(job, trial);
  }
}

const Experiment variable_step_experiment = {
    .name = "variable-step",
    .summary = "Five ways to write Verlet's method, under steps that vary.",
    .parameters = LIST(parameters),
    .numbers = LIST(numbers),
    .layouts = LIST(layouts),
    .refinement = {.halved = {"dt", "step-list"}, .doubled = "steps"},
    .size = sizeof(Workspace),
    .start = start,
    .finish = finish,
};
