// A patch of starting states, carried along by each method. The true motion keeps its area
// (Liouville's theorem), and so does a symplectic method. The members lie on the patch's rim.
#include "analysis/area.h"
#include "experiments/energy/orbit_series.h"
#include "math/elementary.h"

static const Parameter parameters[] = {
    AMPLITUDE("60"),
    PUSH("0"),
    {.name = "spread",
     .label = "Patch radius",
     .unit = "degrees",
     .min = 1e-3,
     .max = 180,
     .preset = "15",
     .slider = {1, 45},
     .help = "Half the width of the patch in angle; in angular speed it is ω₀ times this"},
    ROD_LENGTH,
    MASS("1"),
    STANDARD_GRAVITY,
    LINEAR_DRAG("0"),
    {.name = "count",
     .label = "States",
     .kind = INTEGER,
     .min = 8,
     .max = 1e6,
     .preset = "2000",
     .slider = {100, 10000, LOGARITHMIC},
     .costly = true,
     .help = "Starting states on the rim of the patch"},
    SEVERAL_METHODS("euler verlet"),
    STEPS_PER_PERIOD("100"),
    {.name = "swings",
     .label = "Swings",
     .min = 1e-3,
     .max = 1e9,
     .preset = "2.5",
     .slider = {0.05, 8},
     .costly = true,
     .help = "Length of the run in exact periods of the patch's centre"},
};

#define MEASURES                                                                                   \
  {"area-ratio", "area at the end / initial", NULL, ".6f", .exact = "exact-area-ratio"},           \
      {"area-error", "uncertainty of that", NULL, ".0e"}, {                                        \
    "drift", "largest drift", NULL, ".1e"                                                          \
  }

static const Quantity numbers[] = {MEASURES,
                                   {"exact-area-ratio", "true area ratio", NULL, ".6f"},
                                   {"steps", "steps of each state", NULL, "d"},
                                   EVALUATIONS_COLUMN};

static const Quantity columns[] = {METHOD_COLUMN, MEASURES};
static const Layout layout = {"phase-area", "What becomes of the patch's area.", LIST(columns),
                              TABLE};

static const Quantity rim_columns[] = {ANGLE_COLUMN, ANGULAR_SPEED_COLUMN};
static const Layout start_layout = {"start-rim", "The rim at the start.", LIST(rim_columns),
                                    SERIES};
static const Layout rim_layout = {"rim", "The rim at the end under {}.", LIST(rim_columns), SERIES,
                                  .one_per = "method"};

static const Quantity area_columns[] = {TIME_COLUMN,
                                        {"area-ratio", "area / initial", NULL, ".6f"},
                                        {"exact", "true area / initial", NULL, ".6f"}};
static const Layout area_layout = {"area", "The area over time under {}.", LIST(area_columns),
                                   SERIES, .one_per = "method"};
static const Layout *const layouts[] = {&layout, &start_layout, &rim_layout, &area_layout,
                                        &separatrix_layout};

// The area is measured after each leg. Legs are long enough for that to cost little.
enum { MOST_LEGS = 40, SHORTEST_LEG = 32, RIM_POINTS = 400 };

// The methods take turns with one ensemble.
typedef struct {
  Job *job;
  Swing centre;
  Ensemble ensemble;
  Value methods;
  size_t turn;
  double spread, first_area;
  int64_t leg_steps;
  Grid *table, *areas; // `areas` is NULL between turns
} Workspace;

static void report_rim(const Workspace *w, Grid *grid) {
  const size_t count = w->ensemble.count;
  const size_t points = count < RIM_POINTS ? count : RIM_POINTS;
  for (size_t i = 0; i <= points; i++) {
    const Member member = member_of(&w->ensemble, i < points ? i * count / points : 0);
    ADD_CELLS(grid, degrees(member.x / w->centre.pendulum.length),
              degrees(member.v / w->centre.pendulum.length));
  }
}

// Drag shrinks every patch at the rate b / m.
static double exact_ratio(const Workspace *w, double time) {
  return exponential(-w->centre.pendulum.drag / w->centre.pendulum.mass * time);
}

static void begin_turn(Workspace *w) {
  const Pendulum *pendulum = &w->centre.pendulum;
  const Point centre = w->centre.run.now;
  const double radius = pendulum->length * radians(w->spread);
  const double omega = 2 * PI / small_angle_period(pendulum);
  Ensemble *ensemble = &w->ensemble;
  ensemble->method = (Method)w->methods.items[w->turn];
  rewind_ensemble(ensemble);
  for (size_t i = 0; i < ensemble->count; i++) {
    const Trig around = trig_of_degrees(360 * (double)i / (double)ensemble->count);
    place_member(ensemble, i, centre.x[0] + radius * around.cos,
                 centre.v[0] + omega * radius * around.sin);
  }
  w->first_area = area_inside(ensemble).area;
  if (w->turn == 0) report_rim(w, new_grid(w->job, &start_layout, NULL));
  w->areas = new_grid(w->job, &area_layout, &method_choices[ensemble->method]);
  ADD_CELLS(w->areas, 0, 1, 1);
}

static void end_turn(Workspace *w, Area area) {
  const Ensemble *ensemble = &w->ensemble;
  const Choice *method = &method_choices[ensemble->method];
  const double drift = ensemble->diverged ? NAN : ensemble_drift(ensemble);
  ADD_CELLS(w->table, ensemble->method, area.area, area.error, drift);
  if (w->turn == 0) {
    set_number(w->job, "area-ratio", area.area);
    set_number(w->job, "area-error", area.error);
    set_number(w->job, "drift", drift);
  }
  Grid *rim = new_grid(w->job, &rim_layout, method);
  if (ensemble->diverged) {
    add_note(w->job, "diverged", "Under %s a state ran too far to follow, so the run stops.",
             method->label);
  } else {
    report_rim(w, rim);
  }
  if (area.error > 1e-3 * fabs(area.area)) {
    add_note(w->job, "unresolved",
             "Under %s the rim is drawn out too thin for these states, so its area is uncertain. "
             "More states or fewer swings will mend that.",
             method->label);
  }
  w->areas = NULL;
  w->turn++;
}

static bool advance(void *self, int64_t budget, int64_t *spent) {
  Workspace *w = self;
  Ensemble *ensemble = &w->ensemble;
  if (!w->areas) begin_turn(w);
  const int64_t end = (int64_t)w->centre.planned_steps;
  const int64_t goal = ensemble->steps + w->leg_steps < end ? ensemble->steps + w->leg_steps : end;
  *spent = advance_ensemble(ensemble, goal, budget);
  if (ensemble->diverged) {
    end_turn(w, (Area){NAN, NAN});
  } else if (ensemble->steps == goal) {
    const Area now = area_inside(ensemble);
    const Area ratio = {now.area / w->first_area, now.error / w->first_area};
    const double time = (double)goal * ensemble->dt;
    ADD_CELLS(w->areas, time, ratio.area, exact_ratio(w, time));
    if (goal == end) end_turn(w, ratio);
  }
  return w->turn == w->methods.count;
}

static void start(Job *job, Settings *settings, void *workspace) {
  Workspace *w = workspace;
  const size_t count = (size_t)number_of(settings, "count");
  w->job = job;
  w->methods = list_of(settings, "method");
  w->spread = number_of(settings, "spread");
  prepare_swing(job, &w->centre, read_pendulum(settings), (Method)w->methods.items[0],
                number_of(settings, "steps-per-period"), number_of(settings, "swings"));
  const double steps = w->centre.planned_steps;
  w->leg_steps = (int64_t)fmax(SHORTEST_LEG, ceil(fmin(steps, MOST_STEPS) / MOST_LEGS));
  w->ensemble = (Ensemble){.model = &pendulum_model,
                           .constants = &w->centre.pendulum,
                           .dt = w->centre.run.dt,
                           .blocks = job_allocate(job, blocks_for(count) * sizeof(Block)),
                           .count = count};
  w->table = new_grid(job, &layout, NULL);
  plan_task(job, (Task){advance, w, steps * (double)count * (double)w->methods.count});
}

static void finish(Job *job, const Settings *settings, void *workspace) {
  const Workspace *w = workspace;
  set_number(job, "steps", w->centre.planned_steps);
  set_number(job, "exact-area-ratio", exact_ratio(w, w->centre.planned_steps * w->ensemble.dt));
  const double steps = w->centre.planned_steps * (double)w->ensemble.count;
  set_number(job, "evaluations",
             steps * evaluations_a_step(w->centre.run.method, w->centre.pendulum.drag > 0));
  report_separatrix(job, &w->centre.pendulum);
}

const Experiment phase_area_experiment = {
    .name = "phase-area",
    .summary = "A patch of starting states carried along by each method, and its area.",
    .parameters = LIST(parameters),
    .numbers = LIST(numbers),
    .layouts = LIST(layouts),
    .refinement = {.doubled = "steps-per-period"},
    .size = sizeof(Workspace),
    .start = start,
    .finish = finish,
};
