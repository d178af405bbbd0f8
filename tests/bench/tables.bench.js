// All the published tables, each side in a process that has just started.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const report = (program, file) => () =>
  JSON.parse(
    execFileSync(program, [fileURLToPath(new URL(file, import.meta.url))], { encoding: "utf8" }),
  );

export const comparisons = () => [
  {
    name: "nine tables, cold, against NumPy",
    steps: 1,
    subject: report(process.execPath, "cold-tables.js"),
    baseline: report(process.env.PLUMBLINE_PYTHON ?? "python3", "peers/tables.py"),
    tolerance: 1e-7,
    target: 200,
    rounds: 7,
  },
];
