// The true motion of the pendulum, with no stepping at all.
#include "experiments/energy/orbit_series.h"

static const Parameter parameters[] = {
    AMPLITUDE("120"),
    PUSH("0"),
    ROD_LENGTH,
    STANDARD_GRAVITY,
    {.name = "time",
     .label = "Time",
     .unit = "s",
     .min = -1e12,
     .max = 1e12,
     .preset = "10",
     .slider = {0, 30},
     .help = "Time since the start"},
};

static const Quantity numbers[] = {
    {"period", "period of one swing or turn", "s", ".4f"},
    {"small-angle-period", "small-angle period T₀", "s", ".4f"},
    {"period-ratio", "T / T₀", NULL, ".4f"},
    {"final-angle", "angle at that time, unwrapped", "degrees", ".4f"},
    {"final-angular-speed", "angular speed at that time", "degrees/s", ".4f"},
    {"energy-over-top", "energy / energy of the top", NULL, ".4f"},
    {"bottom-speed", "speed at the bottom", "m/s", ".3f"},
    {"separatrix-speed", "push that just reaches the top", "degrees/s", ".2f"},
};

static const Layout *const layouts[] = {&exact_angle_layout, &exact_orbit_layout,
                                        &separatrix_layout};

static void finish(Job *job, const Settings *settings, void *workspace) {
  const Pendulum pendulum = read_pendulum(settings);
  const Orbit orbit = orbit_of(&pendulum);
  const double time = number_of(settings, "time");
  const Bob bob = bob_at(&orbit, time);
  set_number(job, "period", orbit.period);
  set_number(job, "small-angle-period", small_angle_period(&pendulum));
  set_number(job, "period-ratio", orbit.period / small_angle_period(&pendulum));
  set_number(job, "final-angle", degrees(bob.angle));
  set_number(job, "final-angular-speed", degrees(bob.speed));
  set_number(job, "energy-over-top", orbit.k * orbit.k);
  set_number(job, "bottom-speed", orbit.bottom_speed * pendulum.length);
  set_number(job, "separatrix-speed", degrees(separatrix_speed(&pendulum, pendulum.angle)));
  if (isnan(orbit.period)) {
    add_note(job, "no-period", "The energy is exactly that of the top, so the bob %s.",
             orbit.motion == BALANCED ? "stands there for ever, and has no period"
                                      : "takes for ever to get there, and has no period");
  }
  report_exact_angle(job, &orbit, time);
  report_exact_orbit(job, &orbit, time);
  report_separatrix(job, &pendulum);
}

const Experiment exact_pendulum_experiment = {
    .name = "exact-pendulum",
    .summary = "The true period and motion of a pendulum, from Jacobi's elliptic functions.",
    .parameters = LIST(parameters),
    .numbers = LIST(numbers),
    .layouts = LIST(layouts),
    .finish = finish,
};
