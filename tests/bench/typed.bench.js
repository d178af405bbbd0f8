// A typed pendulum under RK4, against the built-in one and against the same formula in mathjs.
import { compile } from "mathjs";

const force = "-g*sin(x)";
const g = 9.80665;
const amplitude = 120;
const start = (amplitude * Math.PI) / 180;

function withMathjs(dt, steps) {
  const formula = compile(force);
  // A Map is the scope that mathjs reads without wrapping it.
  const scope = new Map([["g", g]]);
  const pull = (x) => formula.evaluate(scope.set("x", x));
  const h = dt / 2;
  let x = start;
  let v = 0;
  for (let n = 0; n < steps; n++) {
    const a = pull(x);
    const pv = v + a * h;
    const pa = pull(x + v * h);
    const qv = v + pa * h;
    const qa = pull(x + pv * h);
    const rv = v + qa * dt;
    const ra = pull(x + qv * dt);
    x += (v + 2 * pv + 2 * qv + rv) * (dt / 6);
    v += (a + 2 * pa + 2 * qa + ra) * (dt / 6);
  }
  return [x, v];
}

/** @returns {import("./measure.js").Comparison[]} */
export function comparisons(core) {
  const endOf = (experiment, values) => () => {
    const { numbers } = core.run(experiment, { ...values, method: "rk4" });
    return [numbers["final-x"], numbers["final-v"]];
  };
  const swing = { amplitude, swings: 3000 };
  const { dt, steps } = core.run("pendulum", { ...swing, method: "rk4" }).numbers;
  const law = { force, constants: `g=${g}`, x: start, dt, steps };
  // One step more or fewer would move the state by about 0.1.
  const shared = { steps, tolerance: 1e-6 };
  return [
    ...["all", "none"].map((series) => ({
      ...shared,
      name: `typed force against the built-in, series ${series}`,
      subject: endOf("custom", { ...law, series }),
      baseline: endOf("pendulum", { ...swing, series }),
      target: 0.5,
    })),
    {
      ...shared,
      name: "typed force against mathjs",
      subject: endOf("custom", law),
      baseline: () => withMathjs(dt, steps),
      target: 10,
    },
  ];
}
