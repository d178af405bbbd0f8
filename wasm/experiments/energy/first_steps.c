// The first few steps, for checking with a calculator.
#include "experiments/energy/swing.h"

static const Parameter parameters[] = {
    RELEASE_PARAMETERS("90"),
    ONE_METHOD("euler"),
    TIME_STEP("0.1"),
    {.name = "steps",
     .label = "Steps",
     .kind = INTEGER,
     .min = 1,
     .max = 1000,
     .preset = "4",
     .slider = {1, 20},
     .help = "Steps to list"},
};

static const Quantity numbers[] = {RUN_NUMBERS};

static const Quantity columns[] = {{"n", "n", NULL, "d"},
                                   {"time", "t", "s", ".4g"},
                                   {"x", "x", "m", ".4f"},
                                   {"v", "v", "m/s", ".4f"},
                                   {"a", "a", "m/s²", ".4f"},
                                   {"energy", "E", "J", ".4f"},
                                   {"exact-x", "true x", "m", ".4f"}};
static const Layout layout = {"first-steps", "The state after each step of {}.", LIST(columns),
                              TABLE};
static const Layout *const layouts[] = {&layout};

typedef struct {
  Pendulum pendulum;
  Run run;
  Window window;
  Grid *table;
} Workspace;

static void take_row(void *context, const Trace *trace, int row) {
  const Workspace *w = context;
  const double t = time_of(trace, row);
  ADD_CELLS(w->table, (double)(trace->first_step + row), t, trace->values[X][row],
            trace->values[VX][row], trace->values[AX][row], trace->values[ENERGY][row],
            pendulum_model.exact(&w->pendulum, t).x[0]);
}

static void start(Job *job, Settings *settings, void *workspace) {
  Workspace *w = workspace;
  const Method method = (Method)number_of(settings, "method");
  const double steps = number_of(settings, "steps");
  w->pendulum = read_pendulum(settings);
  w->run = start_run(&pendulum_model, &w->pendulum, method, number_of(settings, "dt"));
  w->table = new_grid(job, &layout, &method_choices[method]);
  w->window = (Window){.last = (int64_t)steps, .stride = 1};
  watch_window(&w->run, &w->window, take_row, w);
  plan_run(job, &w->run, steps);
}

static void finish(Job *job, const Settings *settings, void *workspace) {
  const Workspace *w = workspace;
  report_run(job, &w->run, pendulum_model.exact(&w->pendulum, run_time(&w->run)));
  explain_run(job, &w->run);
}

const Experiment first_steps_experiment = {
    .name = "first-steps",
    .summary = "The first steps of a pendulum, one row each, to check with a calculator.",
    .parameters = LIST(parameters),
    .numbers = LIST(numbers),
    .layouts = LIST(layouts),
    .refinement = {.halved = {"dt"}, .doubled = "steps"},
    .size = sizeof(Workspace),
    .start = start,
    .finish = finish,
};
