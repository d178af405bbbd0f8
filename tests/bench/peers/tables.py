"""The nine energy tables, with one chain of NumPy calls for each step, as a notebook would have it.

Prints some cells of each, and the seconds taken. Starting Python and importing are not counted.
"""

import json
import time

import numpy as np
from scipy.optimize import brentq
from scipy.special import ellipk

G = 9.80665
T0 = 2 * np.pi / np.sqrt(G)


def euler(a, x, v, dt):
    return x + v * dt, v + a(x, v) * dt


def symplectic(a, x, v, dt):
    v = v + a(x, v) * dt
    return x + v * dt, v


def verlet(a, x, v, dt):
    now = a(x, v)
    x = x + v * dt + now * (dt * dt / 2)
    return x, v + (now + a(x, v + now * dt)) * (dt / 2)


def rk4(a, x, v, dt):
    a1 = a(x, v)
    v2 = v + a1 * (dt / 2)
    a2 = a(x + v * (dt / 2), v2)
    v3 = v + a2 * (dt / 2)
    a3 = a(x + v2 * (dt / 2), v3)
    v4 = v + a3 * dt
    a4 = a(x + v3 * dt, v4)
    return x + (v + 2 * v2 + 2 * v3 + v4) * (dt / 6), v + (a1 + 2 * a2 + 2 * a3 + a4) * (dt / 6)


def period(angle):
    return 4 / np.sqrt(G) * ellipk(np.sin(angle / 2) ** 2)


def energy(x, v):
    return v**2 / 2 + G * (1 - np.cos(x))


class Run:
    def __init__(self, method, degrees, per_period, swings, drag=0.0):
        def plain(x, v):
            return -G * np.sin(x)

        def damped(x, v):
            return -G * np.sin(x) - drag * v

        self.dt = T0 / per_period
        steps = round(swings * period(np.radians(degrees)) / self.dt)
        xs, vs = np.zeros((steps + 1, 1)), np.zeros((steps + 1, 1))
        xs[0] = np.radians(degrees)
        x, v = xs[0], vs[0]
        for n in range(1, steps + 1):
            xs[n], vs[n] = x, v = method(damped if drag else plain, x, v, self.dt)
        self.x, self.v = xs[:, 0], vs[:, 0]
        self.energy = energy(self.x, self.v)
        self.drift = np.abs(self.energy / self.energy[0] - 1).max()
        n = np.flatnonzero((self.x[:-1] < 0) & (self.x[1:] >= 0))
        self.passages = (n + self.x[n] / (self.x[n] - self.x[n + 1])) * self.dt


def one_step_gain(degrees, dt):
    x = np.radians([degrees])
    v = np.sqrt(np.maximum(2 * G * (np.cos(x) - np.cos(np.radians(120))), 0))
    return (energy(*euler(lambda x, v: -G * np.sin(x), x, v, dt)) - energy(x, v))[0]


def tables():
    methods = (euler, symplectic, verlet, rk4)
    periods = [np.diff(Run(rk4, degrees, 200, 3).passages).mean() for degrees in (10, 45, 90, 135, 170)]
    twenty = [Run(method, 120, 100, 20) for method in methods]
    orders = [[Run(method, 120, count, 20).drift for method in methods] for count in (50, 100, 200, 400)]
    gains = [[one_step_gain(degrees, T0 / count) for count in (100, 200, 400)] for degrees in (120, 60, 0)]
    lags = [1e3 * (run.passages[19] - run.passages[0] - 19 * period(np.radians(120))) for run in twenty[1:]]
    tops = [Run(method, 170, 200, 3).energy.max() / (2 * G) for method in (euler, verlet)]
    angle = np.degrees(brentq(lambda angle: period(angle) / T0 - 1.01, 0.01, 1))
    ratio = np.diff(Run(rk4, angle, 200, 3).passages).mean() / T0
    damped = [Run(verlet, 120, count, 5, 0.1) for count in (100, 200, 400)]
    losses = [0.1 * run.dt * ((run.v[1:] ** 2 + run.v[:-1] ** 2) / 2).sum() for run in damped]
    needed = int(np.ceil(100 * np.sqrt(twenty[2].drift / 1e-5)))
    last = Run(verlet, 120, needed, 50)
    return [periods[4], twenty[0].drift, orders[3][1], gains[1][0], lags[0], tops[0], ratio, losses[0], last.drift]


began = time.perf_counter()
answers = tables()
print(json.dumps({"answers": answers, "seconds": time.perf_counter() - began}))
