// plumbline.h, used out of order and with bad arguments.
#include "check.h"
#include "plumbline.h"

static void check_failed(plumb_job *job, const char *message) {
  CHECK(plumb_job_set(job, "length", "2") == PLUMB_BAD_INPUT &&
            plumb_job_start(job) == PLUMB_BAD_INPUT && !plumb_job_advance(job, 10) &&
            plumb_job_finish(job) == PLUMB_BAD_INPUT,
        "the failure sticks");
  CHECK(!plumb_job_json(job) && !plumb_job_outline(job) && isnan(plumb_job_number(job, "drift")) &&
            !plumb_job_cells(job, "summary"),
        "there is no result");
  CHECK_TEXT(plumb_job_error(job), message);
  plumb_job_destroy(job);
}

static plumb_job *pendulum_with(const char *name, const char *value) {
  plumb_job *job = plumb_job_create("pendulum");
  plumb_job_set(job, name, value);
  return job;
}

static void failed_jobs(void) {
  check_failed(plumb_job_create(NULL),
               "there is no experiment \"\"; \"plumbline list\" names them all");
  check_failed(plumb_job_create("pendlum"),
               "there is no experiment \"pendlum\"; did you mean \"pendulum\"?");
  check_failed(pendulum_with(NULL, "1"), "a parameter needs both a name and a value");
  check_failed(pendulum_with("length", NULL), "a parameter needs both a name and a value");
  check_failed(pendulum_with("amplitude", "%s%n"),
               "amplitude is \"%s%n\"; it must be a number between -180 and 180 degrees");
  plumb_job *job = plumb_job_create("pendulum");
  plumb_job_start(job);
  check_failed(job, "set parameters before the start");
}

static void a_job_out_of_order(void) {
  plumb_job *job = pendulum_with("method", "euler rk4");
  CHECK(plumb_job_progress(job) == 0 && plumb_job_cost(job) == 0, "before the start");
  CHECK(plumb_job_advance(job, -5) && plumb_job_progress(job) > 0, "any slice makes progress");
  CHECK(!plumb_job_json(job) && plumb_job_rows(job, "motion-euler") == 0, "before the finish");
  CHECK(plumb_job_start(job) == PLUMB_OK && plumb_job_cost(job) == 2 * 2746, "a second start");
  for (int i = 0; i < 2; i++) {
    CHECK(plumb_job_finish(job) == PLUMB_OK && !plumb_job_advance(job, 1), "finish %d", i + 1);
    CHECK(plumb_job_rows(job, "summary") == 2 && plumb_job_columns(job, "summary") == 5,
          "the size");
    CHECK(plumb_job_cells(job, "summary")[1] == plumb_job_number(job, "drift"), "a cell");
  }
  CHECK(isnan(plumb_job_number(job, "absent")) && isnan(plumb_job_number(job, NULL)) &&
            plumb_job_rows(job, NULL) == 0 && plumb_job_columns(job, "absent") == 0 &&
            !plumb_job_cells(job, "absent") && !plumb_job_error(job),
        "unknown names");
  plumb_job_destroy(job);
}

// LeakSanitizer judges this too.
static void a_job_given_up(void) {
  plumb_job *job = pendulum_with("swings", "1e6");
  CHECK(plumb_job_advance(job, 5000), "work remains");
  plumb_job_destroy(job);
}

static void check_unstarted(const plumb_simulation *s) {
  CHECK(plumb_simulation_coordinates(s) == 0 && !plumb_simulation_diverged(s), "no state");
  CHECK(isnan(plumb_simulation_time(s)) && isnan(plumb_simulation_x(s, 0)) &&
            isnan(plumb_simulation_v(s, 0)) && isnan(plumb_simulation_exact_x(s, 0)) &&
            isnan(plumb_simulation_kinetic(s)) && isnan(plumb_simulation_potential(s)) &&
            isnan(plumb_simulation_energy(s)) && isnan(plumb_simulation_drift(s)),
        "no readings");
}

static void simulations(void) {
  plumb_simulation *s = plumb_simulation_create(NULL);
  plumb_simulation_step(s, 10);
  CHECK(plumb_simulation_set(s, "dt", "1") == PLUMB_BAD_INPUT, "no model");
  check_unstarted(s);
  plumb_simulation_destroy(s);

  s = plumb_simulation_create("oscillator");
  CHECK(plumb_simulation_set(s, "dt", "0.25") == PLUMB_OK, "a good value");
  check_unstarted(s);
  plumb_simulation_step(s, 4);
  plumb_simulation_step(s, -4);
  CHECK(plumb_simulation_start(s) == PLUMB_OK && plumb_simulation_time(s) == 1, "it started once");
  CHECK(isnan(plumb_simulation_x(s, 1)) && isnan(plumb_simulation_v(s, -1)) &&
            isnan(plumb_simulation_exact_v(s, 1000)),
        "coordinates that it lacks");
  CHECK(plumb_simulation_set(s, "dt", "1") == PLUMB_BAD_INPUT, "too late");
  CHECK_TEXT(plumb_simulation_error(s), "set parameters before the start");
  plumb_simulation_step(s, 4);
  CHECK(plumb_simulation_time(s) == 1, "it stays where it failed");
  plumb_simulation_destroy(s);
}

int main(void) {
  failed_jobs();
  a_job_out_of_order();
  a_job_given_up();
  simulations();
  plumb_job_destroy(NULL);
  plumb_simulation_destroy(NULL);
}
