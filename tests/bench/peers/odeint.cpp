// One pendulum with its drift in Boost.odeint: odeint METHOD DT STEPS prints x, v, drift and
// seconds.
#include <algorithm>
#include <array>
#include <boost/numeric/odeint.hpp>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <string>

int main(int, char **arguments) {
  namespace odeint = boost::numeric::odeint;
  const double g = 9.80665;
  const double start = 120 * M_PI / 180;
  const double dt = std::stod(arguments[2]);
  const long steps = std::stol(arguments[3]);
  const double first = g * (1 - std::cos(start));
  double x = start, v = 0, largest = 0;
  const auto watch = [&] {
    largest = std::max(largest, std::abs(v * v / 2 + g * (1 - std::cos(x)) - first));
  };

  const auto began = std::chrono::steady_clock::now();
  if (std::string(arguments[1]) == "verlet") {
    using Line = std::array<double, 1>;
    odeint::velocity_verlet<Line> stepper;
    std::pair<Line, Line> state{{x}, {v}};
    const auto law = [&](const Line &q, const Line &, Line &a, double) {
      a[0] = -g * std::sin(q[0]);
    };
    for (long n = 0; n < steps; n++) {
      stepper.do_step(law, state, 0.0, dt);
      x = state.first[0], v = state.second[0];
      watch();
    }
  } else {
    using State = std::array<double, 2>;
    odeint::runge_kutta4<State> stepper;
    State state{x, v};
    const auto law = [&](const State &s, State &rate, double) {
      rate = {s[1], -g * std::sin(s[0])};
    };
    for (long n = 0; n < steps; n++) {
      stepper.do_step(law, state, 0.0, dt);
      x = state[0], v = state[1];
      watch();
    }
  }
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
  std::printf("[%.17g, %.17g, %.17g, %.9f]\n", x, v, largest / first, taken.count());
}
