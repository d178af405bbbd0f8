#include "check.h"
#include "fine_pendulum.h"
#include "math/trig.h"
#include "models/oscillator.h"
#include "models/pendulum_exact.h"

static Pendulum released(double angle, double angular_speed) {
  return (Pendulum){
      .mass = 1, .length = 1.7, .gravity = 9.8, .angle = angle, .angular_speed = angular_speed};
}

static void check_motion(Pendulum pendulum, Motion motion) {
  const Orbit orbit = orbit_of(&pendulum);
  CHECK(orbit.motion == motion, "from %g° at %g°/s", pendulum.angle, pendulum.angular_speed);
  const double times[] = {0, 0.3, 1.9, 3.1, -2.2};
  for (size_t i = 0; i < COUNT(times); i++) {
    const Fine fine = fine_pendulum(&pendulum, times[i]);
    const Bob bob = bob_at(&orbit, times[i]);
    CHECK_NEAR(bob.angle, (double)fine.angle, 1e-10, "from %g° at %g s", pendulum.angle, times[i]);
    CHECK_NEAR(bob.speed, (double)fine.speed, 1e-10, "from %g° at %g s", pendulum.angle, times[i]);
  }
  if (motion != SWINGING && motion != ROTATING) return;

  const double turn = motion == ROTATING ? copysign(2 * PI, pendulum.angular_speed) : 0;
  const Fine later = fine_pendulum(&pendulum, orbit.period);
  CHECK_NEAR((double)later.angle, radians(pendulum.angle) + turn, 1e-9, "a period on");
  CHECK_NEAR((double)later.speed, radians(pendulum.angular_speed), 1e-9, "a period on");

  const double passage = first_passage(&orbit);
  const Fine bottom = fine_pendulum(&pendulum, passage);
  CHECK(passage > 0 && passage <= orbit.period, "the first passage is at %g s", passage);
  CHECK_NEAR(remainder((double)bottom.angle, 2 * PI), 0, 1e-9, "at the first passage");
  CHECK_NEAR((double)bottom.speed, copysign(orbit.bottom_speed, turn), 1e-9,
             "at the first passage");
}

static void separatrix_from(double angle, double direction) {
  const double speed = 2 * sqrt(9.8 / 1.7) * cos(radians(angle) / 2);
  check_motion(released(angle, direction * degrees(speed)), SEPARATRIX);
}

static void oscillator_after_a_quarter_period(void) {
  const Oscillator oscillator = {.mass = 2, .stiffness = 18, .x = 0.5, .v = -1.2}; // ω = 3
  const Point point = oscillator_model.exact(&oscillator, HALF_PI / 3);
  CHECK_NEAR(point.x[0], -0.4, 1e-15, "v₀ / ω");
  CHECK_NEAR(point.v[0], -1.5, 1e-15, "−x₀ ω");
}

int main(void) {
  const double swings[][2] = {{120, 0}, {-5, 0},   {179, 0},  {0, 90},
                              {0, -90}, {60, -90}, {-100, 70}};
  for (size_t i = 0; i < COUNT(swings); i++) {
    check_motion(released(swings[i][0], swings[i][1]), SWINGING);
  }
  const double turns[][2] = {{0, 280}, {0, -400}, {180, 10}, {180, -10}, {-180, 50}, {-70, 300}};
  for (size_t i = 0; i < COUNT(turns); i++) {
    check_motion(released(turns[i][0], turns[i][1]), ROTATING);
  }
  separatrix_from(0, 1);
  separatrix_from(-60, 1);
  separatrix_from(100, -1);
  check_motion(released(0, 0), HANGING);
  check_motion(released(180, 0), BALANCED);
  check_motion(released(-180, 0), BALANCED);
  oscillator_after_a_quarter_period();
}
