import assert from "node:assert/strict";
import { test } from "node:test";
import { near } from "../../reference/near.js";
import { motion, RADIAN, recording, released, USUAL } from "../../reference/recordings.js";
import { core, testClaims } from "./claims.js";
import { leastSquares } from "./textbook-fit.js";

// The chapter's sample from its release on, made again without the sensor's errors.
const SAMPLE = { period: 1.8, amplitude: 60, linear: 0.02, quadratic: 0.015 };
const TIMES = Array.from({ length: 1125 }, (_, row) => row / 25);
const NOISE = Math.hypot(0.03, 0.25 / Math.sqrt(12));
function anglesOf(pendulum, times = TIMES) {
  const at = released(pendulum);
  return times.map((t) => at(t)[0] * RADIAN);
}
const DATA = anglesOf({ ...SAMPLE, friction: 2 / RADIAN, stepsPerSwing: 2000 });

function fitted(guess, law) {
  const curve = ([period, amplitude, speed, zero, linear = 0, quadratic = 0]) =>
    anglesOf({ period, amplitude, speed, linear, quadratic, law, stepsPerSwing: 130 }).map(
      (angle) => angle + zero,
    );
  return leastSquares(curve, DATA, guess);
}
const full = fitted([1.8, 60, 0, 0, 0.035, 0.01]);

/** The shares of estimates that lie within one and within two stated uncertainties of the truth. */
function coverage(changes, draws) {
  const all = { ...USUAL, swings: 12, perSwing: 20, ...changes };
  const rows = motion(all);
  const fits = Array.from(
    { length: draws },
    (_, seed) => core.run("fit", recording({ ...all, seed }, rows)).numbers,
  );
  return Object.entries({
    "small-angle-period": all.period,
    amplitude: all.amplitude,
    "linear-damping": all.linear,
    "quadratic-damping": all.quadratic,
  }).map(([id, truth]) =>
    [1, 2].map(
      (width) =>
        fits.filter((fit) => Math.abs(fit[id] - truth) < width * fit[`${id}-uncertainty`]).length /
        draws,
    ),
  );
}

testClaims("validation", {
  "rival-models"() {
    const undamped = fitted([1.8, 35, 0, 0]);
    const small = fitted([1.84, 55, 0, 0, 0.05], (x) => x);
    return [
      full.unknowns[0],
      Math.hypot(full.residual, NOISE),
      undamped.residual,
      small.residual,
      small.unknowns[0],
    ];
  },

  "error-budget"() {
    const { numbers } = core.run("fit", { "sample-friction": 0 });
    assert.ok(numbers["model-error"] < numbers["measurement-error"]);
    for (const kind of ["linear", "quadratic"])
      near(numbers[`${kind}-damping`], SAMPLE[kind], 2 * numbers[`${kind}-damping-uncertainty`]);

    const [period, amplitude, , , linear, quadratic] = full.unknowns;
    const steps = Array.from({ length: 25 * 128 }, (_, n) => (n * period) / 128);
    const [coarse, fine] = [128, 1024].map((stepsPerSwing) =>
      anglesOf({ period, amplitude, linear, quadratic, stepsPerSwing }, steps),
    );
    const numerical =
      Math.hypot(...coarse.map((angle, n) => angle - fine[n])) / Math.sqrt(steps.length);
    return [numerical, NOISE, full.residual];
  },

  // The bounds are three standard deviations of a count of 120.
  coverage() {
    for (const changes of [
      {},
      { memory: 0.8 },
      { kind: "speed" },
      { kind: "position", memory: 0.5 },
    ]) {
      for (const [withinOne, withinTwo] of coverage(changes, 120)) {
        near(withinOne, 0.68, 0.13);
        near(withinTwo, 0.95, 0.06);
      }
    }
  },
});

test("dry friction biases the damping beyond its uncertainty, and hardly the period", () => {
  const { numbers } = core.run("fit");
  assert.ok(numbers["linear-damping"] - SAMPLE.linear > 3 * numbers["linear-damping-uncertainty"]);
  near(numbers["small-angle-period"], SAMPLE.period, 1e-3 * SAMPLE.period);
  assert.ok(numbers["measurement-error"] > 1000 * numbers["numerical-error"]);
});

test("rounding to whole degrees is found as 1/√12 of one", () => {
  const { numbers } = core.run("fit", {
    "sample-step": 1,
    "sample-noise": 0,
    "sample-friction": 0,
  });
  near(numbers["measurement-error"], 1 / Math.sqrt(12), 0.02);
});

test("a model stepped by explicit Euler is fitted with too much damping, by ω² dt", () => {
  const [linear, dt, period] = [0.08, 0.002, 1.8];
  const times = Array.from({ length: 200 }, (_, row) => row * 50 * dt);
  const data = anglesOf({ period, amplitude: 5, linear, quadratic: 0 }, times);
  const byEuler = ([pull, damping, start]) => {
    let [x, v] = [start / RADIAN, 0];
    return times.map(() => {
      const angle = x * RADIAN;
      for (let n = 0; n < 50; n++)
        [x, v] = [x + v * dt, v - (pull * Math.sin(x) + damping * v) * dt];
      return angle;
    });
  };
  const pull = ((2 * Math.PI) / period) ** 2;
  near(leastSquares(byEuler, data, [pull, linear, 5]).unknowns[1], linear + pull * dt, 1e-3);
});
