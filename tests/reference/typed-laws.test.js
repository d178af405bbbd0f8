// Typed laws against closed forms and the built-in models.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "plumbline";
import { near } from "./near.js";
import { CLASSICAL_RK4, composition } from "./written-methods.js";

const core = await load();
const run = (values) => core.run("custom", values);
const endOf = ({ numbers }) => ["x", "v", "y", "vy"].map((name) => numbers[`final-${name}`]);
const METHODS = ["euler", "symplectic-euler", "verlet", "rk4"];

function allNear(got, expected, tolerance) {
  for (const [i, value] of expected.entries()) near(got[i], value, tolerance, `entry ${i}`);
}

test("a typed pendulum with drag is the built-in one, under each method and its recipe", () => {
  for (const method of METHODS) {
    const values = { amplitude: 100, length: 2, mass: 3, "linear-drag": 0.9, swings: 3, method };
    const { numbers } = core.run("pendulum", values);
    const law = {
      force: "-m*g*sin(x/L) - b*v",
      constants: "g=9.80665 L=2 b=0.9",
      mass: 3,
      x: (200 * Math.PI) / 180,
      dt: numbers.dt,
      steps: numbers.steps,
    };
    for (const way of [{ method }, { recipe: method }]) {
      allNear(endOf(run({ ...law, ...way })), [numbers["final-x"], numbers["final-v"]], 1e-12);
    }
  }
});

test("a Kepler orbit closes after the period of the third law", () => {
  const period = 2 * Math.PI * (1 / (2 - 0.7 ** 2)) ** 1.5;
  const orbit = { x: 1, vy: 0.7, mass: 2, dt: period / 4000, steps: 4000 };
  const ways = [
    [{ method: "rk4" }, 1e-9],
    [{ method: "verlet" }, 1e-3],
    [{ stepper: CLASSICAL_RK4 }, 1e-9],
    [{ stepper: composition(1 / (2 - Math.cbrt(2))) }, 1e-8],
  ];
  for (const law of [
    { potential: "-m/sqrt(x² + y²)" },
    { force: "-m*x/(x² + y²)^1.5, -m*y*(x² + y²)^-1.5" },
  ]) {
    for (const [way, tolerance] of ways) {
      allNear(endOf(run({ ...law, ...orbit, ...way })), [1, 0, 0, 0.7], tolerance);
    }
  }
});

test("symplectic steps keep the angular momentum of a central force to round-off", () => {
  for (const way of [
    { method: "symplectic-euler" },
    { method: "verlet" },
    { recipe: "forest-ruth" },
  ]) {
    const [x, vx, y, vy] = endOf(run({ preset: "kepler", ...way }));
    allNear([x * vy - y * vx], [0.7], 1e-13);
  }
});

test("a magnetic force turns the velocity and does no work", () => {
  const result = run({ force: "vy, -vx", x: 0, v: 1, dt: 0.001, steps: 2000 });
  allNear(endOf(result), [Math.sin(2), Math.cos(2), Math.cos(2) - 1, -Math.sin(2)], 1e-12);
  allNear([result.numbers.work], [0], 1e-15);
});

test("a spring driven at resonance follows t sin t, and the work is its kinetic energy", () => {
  const v = Math.sin(10) + 10 * Math.cos(10);
  for (const way of [{ method: "rk4" }, { stepper: CLASSICAL_RK4 }]) {
    const result = run({ force: "-x + 2cos(t)", x: 0, dt: 0.001, steps: 10000, ...way });
    allNear(endOf(result), [10 * Math.sin(10), v], 1e-10);
    allNear([result.numbers.work], [v ** 2 / 2], 1e-4);
  }
});

test("each preset is its law written out", () => {
  const laws = {
    "double-well": { force: "x - x^3", x: 1.45, dt: 0.05, steps: 800 },
    kepler: { force: "-x/(x²+y²)^1.5, -y/(x²+y²)^1.5", x: 1, vy: 0.7, dt: 0.02, steps: 1200 },
    morse: { force: "2(exp(-2x) - exp(-x))", x: -0.6, dt: 0.05, steps: 600 },
    "driven-pendulum": { force: "1.2cos(0.667t) - v/2 - sin(x)", x: 0.2, dt: 0.05, steps: 2400 },
  };
  for (const [preset, law] of Object.entries(laws)) {
    allNear(endOf(run({ preset })), endOf(run(law)), 1e-8);
  }
});

test("a value that is given wins over the preset's", () => {
  const given = { constants: "d=2 w=3", x: 0.1, steps: 50 };
  const written = { ...given, potential: "d*(1 - exp(-w*x))^2", dt: 0.05 };
  assert.deepEqual(run({ preset: "morse", ...given }).numbers, run(written).numbers);
});

test("division by zero, overflow and values that do not exist end as diverged", () => {
  for (const values of [
    { force: "1/x", x: 0 },
    { force: "1/0" },
    { force: "1/(1 - t)", dt: 0.25, steps: 4, method: "euler" },
    { force: "x^3", x: 100 },
    { force: "exp(1000x)" },
    { force: "min(0, sqrt(-x))" },
    { force: "sign(log(-x))" },
    { force: "0, 1/y" },
    { potential: "1/x", x: 0 },
    { potential: "log(x)" },
    { potential: "x²", stepper: "x = x/0" },
  ]) {
    const result = run(values);
    const text = JSON.stringify(values);
    assert.ok(
      result.notes.some(({ id }) => id === "diverged"),
      text,
    );
    assert.ok(endOf(result).every(Number.isFinite), text);
  }
});

test("a constant m is the mass", () => {
  const fall = { force: "-m*g", constants: "g=10 m=2", x: 0, dt: 0.25, steps: 4 };
  const { numbers } = core.run("custom", fall);
  assert.deepEqual([numbers["final-v"], numbers.work, numbers.imbalance], [-10, 100, 0]);
  assert.deepEqual(core.run("custom", { ...fall, mass: 2 }).numbers, numbers);
  assert.throws(() => core.run("custom", { ...fall, mass: 3 }), /mass is already 3/);
});
