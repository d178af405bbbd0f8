// An independent reference for the pendulum: RK4 in long double with the platform's sine.
#pragma once

#include <math.h>

#include "models/pendulum.h"

// rad and rad/s
typedef struct {
  long double angle, speed;
} Fine;

static inline Fine fine_rates(const Pendulum *p, Fine from, Fine along, long double h) {
  const long double speed = from.speed + along.speed * h;
  const long double sine = sinl(from.angle + along.angle * h);
  return (Fine){speed, -(p->gravity * sine) / p->length - p->drag * speed / p->mass};
}

static inline Fine fine_pendulum(const Pendulum *p, double time) {
  enum { STEPS = 20000 };
  const long double h = (long double)time / STEPS;
  const long double degree = acosl(-1) / 180;
  Fine now = {p->angle * degree, p->angular_speed * degree};
  for (int n = 0; n < STEPS; n++) {
    const Fine a = fine_rates(p, now, now, 0);
    const Fine b = fine_rates(p, now, a, h / 2);
    const Fine c = fine_rates(p, now, b, h / 2);
    const Fine d = fine_rates(p, now, c, h);
    now.angle += h / 6 * (a.angle + 2 * b.angle + 2 * c.angle + d.angle);
    now.speed += h / 6 * (a.speed + 2 * b.speed + 2 * c.speed + d.speed);
  }
  return now;
}
