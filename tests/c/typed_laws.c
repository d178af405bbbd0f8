// What JavaScript cannot see of typed laws: slices of any size, and the last bits of tanh.
#include "math/elementary.h"
#include "plumbline.h"
#include "random.h"
#include "ulp.h"

static plumb_job *driven(const char *name, const char *value) {
  plumb_job *job = plumb_job_create("custom");
  plumb_job_set(job, "preset", "driven-pendulum");
  plumb_job_set(job, name, value);
  return job;
}

// The motion is chaotic, so a clock that differed in its last bit would show.
static void slices_keep_the_clock(const char *name, const char *value) {
  plumb_job *whole = driven(name, value);
  CHECK(plumb_job_finish(whole) == PLUMB_OK, "%s", plumb_job_error(whole));
  for (int slice = 1; slice < 2000; slice = 7 * slice + 2) {
    plumb_job *job = driven(name, value);
    while (plumb_job_advance(job, slice)) continue;
    plumb_job_finish(job);
    CHECK_TEXT(plumb_job_json(job), plumb_job_json(whole));
    plumb_job_destroy(job);
  }
  plumb_job_destroy(whole);
}

int main(void) {
  slices_keep_the_clock("method", "verlet rk4");
  slices_keep_the_clock("recipe", "heun");

  CHECK(hyperbolic_tangent(INFINITY) == 1 && hyperbolic_tangent(-400) == -1, "the ends");
  CHECK(isnan(hyperbolic_tangent(NAN)) && signbit(hyperbolic_tangent(-0.0)), "NaN and −0");
  if (!HAS_WIDE_REFERENCE) return SKIPPED;
  Random random = {6};
  for (int i = 0; i < 200000; i++) {
    const double x = i % 2 ? uniform(&random, -3, 3) : any_size(&random, -60, 6);
    CHECK_ULPS(hyperbolic_tangent(x), tanhl(x), 2, x);
  }
}
