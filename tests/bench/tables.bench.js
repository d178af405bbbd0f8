// All the published tables, each side in a process that has just started.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { runPeer } from "./python.js";

const OURS = fileURLToPath(new URL("cold-tables.js", import.meta.url));

export const comparisons = () => [
  {
    name: "nine tables, cold, against NumPy",
    steps: 1,
    subject: () => JSON.parse(execFileSync(process.execPath, [OURS], { encoding: "utf8" })),
    baseline: () => runPeer("tables"),
    tolerance: 1e-7,
    target: 200,
    rounds: 7,
  },
];
