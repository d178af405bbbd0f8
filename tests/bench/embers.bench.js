// 10,000 embers against SciPy, which runs the first of them and has its time scaled up.
import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { column } from "../../web/views/reading.js";

const COUNT = 10_000;
const SAMPLE = 60;
const SCRIPT = fileURLToPath(new URL("embers.py", import.meta.url));

/** @returns {import("./measure.js").Comparison[]} */
export function comparisons(core) {
  const python = ["python3", "/usr/bin/python3"].find(
    (each) => spawnSync(each, ["-c", "import scipy"]).status === 0,
  );
  if (!python) throw new Error("it needs a python3 that has SciPy");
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
        const output = execFileSync(python, [SCRIPT, JSON.stringify(sample.parameters)]);
        const { rests, seconds } = JSON.parse(output.toString());
        return { answers: rests, seconds: (seconds * COUNT) / SAMPLE };
      },
      tolerance: 1e-3, // m, between the places of rest
      target: 200,
    },
  ];
}
