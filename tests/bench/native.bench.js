// One pendulum with its drift, against native code at -O3: Boost.odeint, and our own C.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { simulated } from "./trajectory.bench.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const NATIVE = process.env.PLUMBLINE_NATIVE_O3 ?? path("../../build/native-O3/plumbline-native");
const ODEINT = path("../../build/odeint");
const output = (program, ...words) =>
  JSON.parse(execFileSync(program, words.map(String), { encoding: "utf8" }));

export function comparisons(core) {
  mkdirSync(path("../../build"), { recursive: true });
  execFileSync(process.env.CXX ?? "c++", [
    "-O3",
    "-std=c++17",
    path("peers/odeint.cpp"),
    "-o",
    ODEINT,
  ]);
  return ["verlet", "rk4"].flatMap((method) => {
    const values = { method, swings: 50000, series: "none" };
    const { dt, steps } = core.run("pendulum", values).numbers;
    const ends = ({ numbers }) => [numbers["final-x"], numbers["final-v"], numbers.drift];

    function odeint() {
      const [x, v, drift, seconds] = output(ODEINT, method, dt, steps);
      return { answers: [x, v, drift], seconds };
    }
    // The time of a run of one step is that of starting the program, and is taken off.
    function native() {
      const [idle, busy] = [0.001, values.swings].map((swings) => {
        const start = performance.now();
        const result = output(
          NATIVE,
          "pendulum",
          "--method",
          method,
          "--series",
          "none",
          "--swings",
          swings,
        );
        return { result, seconds: (performance.now() - start) / 1000 };
      });
      return { answers: ends(busy.result), seconds: busy.seconds - idle.seconds };
    }
    return [
      {
        name: `${method}, against Boost.odeint`,
        steps,
        subject: () => simulated(core, method, dt, steps),
        baseline: odeint,
        tolerance: 1e-5,
        target: 1.1,
      },
      {
        name: `${method}, against our own C`,
        steps,
        subject: () => ends(core.run("pendulum", values)),
        baseline: native,
        tolerance: 0,
        target: 1 / 1.15,
      },
    ];
  });
}
