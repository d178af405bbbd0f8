// `projectile` against formulas, and against a fine integration that shares nothing with the core.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { load } from "../../web/core/index.js";
import { fineFlight } from "./fine-flight.js";
import { byDecades, evenly, forAll, gravity, often, step } from "./launches.js";
import { near } from "./near.js";

const core = await load();

const EMBER = { mass: 4e-4, radius: 0.01, "drag-coefficient": 1 };
const HARD_THROWS = [
  {},
  { ...EMBER, speed: 20, y: 5 },
  { ...EMBER, speed: 500, angle: 10, y: 1 },
  { speed: 500, angle: 80 },
  { speed: 12, angle: 150, gravity: 1.62 },
  { speed: 40, angle: -30, y: 3, "linear-drag": 5 },
];

test("hard throws land where a fine integration does", () => {
  for (const values of HARD_THROWS) {
    const { numbers } = core.run("projectile", { ...values, dt: 5e-5 });
    for (const [id, expected] of Object.entries(fineFlight(values))) {
      near(numbers[id], expected, 1e-7 * Math.abs(expected), `${id} of ${JSON.stringify(values)}`);
    }
  }
});

test("with drag, each method has its own order", () => {
  const { range } = fineFlight({});
  const orders = { euler: 1, "symplectic-euler": 1, verlet: 2, rk4: 4 };
  for (const [method, order] of Object.entries(orders)) {
    const error = (dt) => core.run("projectile", { method, dt }).numbers.range - range;
    near(Math.log2(error(0.1) / error(0.025)) / 2, order, 0.1, `the order of ${method}`);
  }
});

test("every throw lands, under every method and at any step", () => {
  const throws = fc.record({
    speed: often(byDecades(1e-3, 1e5), 0, 500),
    angle: often(evenly(-180, 180), 0, 90, -90, 180, 1e-9),
    y: often(byDecades(1e-6, 1e3), 0, 0),
    mass: byDecades(1e-4, 10),
    "air-density": often(byDecades(1e-3, 1e3), 0),
    "linear-drag": fc.oneof(fc.constant(0), byDecades(1e-6, 10)),
    method: fc.constantFrom("euler", "symplectic-euler", "verlet", "rk4"),
    dt: step,
    gravity,
  });
  const affordable = throws.filter((values) => {
    try {
      return core.cost("projectile", values) < 5e4;
    } catch (error) {
      assert.match(error.message, /steps/);
      return false;
    }
  });
  forAll(300, affordable, (values) => {
    const { numbers } = core.run("projectile", values);
    assert.ok(numbers["flight-time"] >= 0 && numbers["flight-time"] !== null, "it never lands");
    assert.ok(numbers["peak-height"] >= values.y);
  });
});

test("in a vacuum and under linear drag the runs agree with the exact numbers", () => {
  const throws = fc.record({
    speed: often(evenly(0.1, 60), 0, 500),
    angle: often(evenly(-180, 180), 0, 90),
    y: often(evenly(0, 20), 0),
    "linear-drag": often(byDecades(1e-12, 1), 0),
    gravity,
  });
  forAll(40, throws, step, (values, anyStep) => {
    const dt = values["linear-drag"] > 0 ? 1e-3 : anyStep;
    const { numbers } = core.run("projectile", { ...values, "air-density": 0, dt });
    const pairs = { "flight-time": "time", range: "range", "peak-height": "height" };
    for (const [id, exact] of Object.entries(pairs)) {
      near(numbers[id], numbers[`exact-${exact}`], 1e-9 * (1 + Math.abs(numbers[id])), id);
    }
  });
});
