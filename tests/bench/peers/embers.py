"""The first embers of a shower, by SciPy's solve_ivp with events and max_step = dt.

Takes the parameters of `embers` as JSON and prints where they rest and the seconds spent. Each
ember is followed over one face at a time, as (x, gap, x', gap'). It drops hops under 10 µs, and
stops in a valley below 1e-5 m/s, which is a little less work than the core does.
"""

import json
import math
import sys
import time

from scipy.integrate import solve_ivp

p = json.load(sys.stdin)
roof, g, e, mu = p["roof"], p["gravity"], p["restitution"], p["friction"]
k = p["air-density"] * p["drag-coefficient"] * math.pi * p["radius"] ** 2 / 2 / p["mass"]
slopes = [(b[1] - a[1]) / (b[0] - a[0]) for a, b in zip(roof, roof[1:])]


def sways(state):
    """SplitMix64, spread over -1 to 1, so that the launches are the core's."""
    mask = 2**64 - 1
    while True:
        z = state = (state + 0x9E3779B97F4A7C15) & mask
        z = ((z ^ z >> 30) * 0xBF58476D1CE4E5B9) & mask
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & mask
        yield ((z ^ z >> 31) >> 11) / 2**52 - 1


def to_next_event(state, m, side, edge, left):
    """Returns the time taken, the state then, and whether that is at the edge of the face."""
    _, gap, _, w = state
    flying = gap > 0 or w > 0
    pull = (0, -g) if flying else (-g * (m + side * mu) / (1 + m * m), 0)

    def rates(_, s):
        d = k * math.hypot(s[2], s[3] + m * s[2])
        return s[2], s[3], pull[0] - d * s[2], pull[1] - d * s[3]

    def touch_or_stop(t, s):
        if not flying:
            return side * s[2] if t > 0 else 1
        return s[1] if gap > 0 else s[1] / t if t > 0 else w

    def vertex(_, s):
        return side * (edge - s[0])

    for event in touch_or_stop, vertex:
        event.terminal, event.direction = True, -1
    dt = min(p["dt"], left)
    run = solve_ivp(
        rates, (0, left), state, events=(touch_or_stop, vertex), max_step=dt, first_step=dt
    )
    end = list(run.y[:, -1])
    if run.t_events[0].size:
        end[1 if flying else 2] = 0
    return run.t[-1], end, run.t_events[1].size > 0


def rest_x(x, y, u, vy):
    """None if the ember leaves the roof or is still moving."""
    face = sum(x >= point[0] for point in roof[1:-1])
    m = slopes[face]
    gap, w = y - roof[face][1] - m * (x - roof[face][0]), vy - m * u
    left = p["duration"]
    while left > 0:
        if gap <= 0:
            after = -e * w if w < 0 else w
            after = after if 2 * after / g > 1e-5 else 0
            gap, u, w = 0, u + (w - after) * m / (1 + m * m), after
            if u == 0 and w == 0 and abs(m) <= mu:
                return x
        side = math.copysign(1, u or -m)
        edge = roof[face + (side > 0)][0]
        taken, (x, gap, u, w), at_edge = to_next_event((x, gap, u, w), m, side, edge, left)
        left -= taken
        if not at_edge and side * (x - edge) < 0:
            continue
        face += int(side)
        if not 0 <= face < len(slopes):
            return None
        in_valley = side * (slopes[face] - m) > 0
        x, w, m = edge, w + (m - slopes[face]) * u, slopes[face]
        if in_valley and u * u + w * w + 2 * g * abs(gap) < 1e-10:
            return x
    return None


start = time.perf_counter()
sway = sways(p["seed"])
rests = []
for _ in range(p["count"]):
    x = p["x"] + p["x-spread"] * next(sway)
    vx, vy = (p[name] + p["speed-spread"] * next(sway) for name in ("vx", "vy"))
    rests.append(rest_x(x, p["y"], vx, vy))
seconds = time.perf_counter() - start
print(json.dumps({"rests": [x for x in rests if x is not None], "seconds": seconds}))
