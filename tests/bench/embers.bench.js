// 10,000 embers against SciPy, which runs the first of them and has its time scaled up.
import { column } from "../../web/views/reading.js";
import { runPeer } from "./python.js";

const COUNT = 10_000;
const SAMPLE = 60;

/** @returns {import("./measure.js").Comparison[]} */
export function comparisons(core) {
  const sample = core.run("embers", { count: SAMPLE });
  const resting = column(sample.series.rests, "x").length;
  return [
    {
      name: "10,000 embers, against solve_ivp",
      steps: 1,
      rounds: 5,
      subject: () =>
        column(core.run("embers", { count: COUNT }).series.rests, "x").slice(0, resting),
      baseline() {
        const { rests, seconds } = runPeer("embers", sample.parameters);
        return { answers: rests, seconds: (seconds * COUNT) / SAMPLE };
      },
      tolerance: 1e-3, // m, between the places of rest
      target: 200,
    },
  ];
}
