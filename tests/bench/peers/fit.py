"""Fits the damped pendulum with SciPy, to the times and angles on standard input."""

import json
import math
import sys
import time

import numpy as np
from scipy.integrate import solve_ivp
from scipy.optimize import least_squares

given = json.load(sys.stdin)
times, angles = np.array(given["time"]), np.radians(given["angle"])


def residuals(unknowns):
    omega_squared, angle, speed, linear, quadratic, zero = unknowns

    def rates(_, state):
        x, v = state
        return v, -omega_squared * math.sin(x) - (linear + quadratic * abs(v)) * v

    span = times[0], times[-1]
    # The quickest setting found that reaches the minimum. Steps that adapt spoil the Jacobian.
    motion = solve_ivp(rates, span, (angle, speed), "DOP853", times, max_step=0.25, first_step=0.25)
    return motion.y[0] + zero - angles


start = time.perf_counter()
fit = least_squares(residuals, given["guess"], x_scale="jac", ftol=1e-6, xtol=1e-8)
seconds = time.perf_counter() - start
print(json.dumps({"answers": [2 * math.pi / math.sqrt(fit.x[0])], "seconds": seconds}))
