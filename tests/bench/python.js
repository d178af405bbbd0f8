// The peers that are written in Python. ./build.sh bench finds an interpreter that has SciPy.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Runs peers/NAME.py with `input` as JSON on its standard input, and reads the JSON it prints. */
export function runPeer(name, input = null) {
  const script = fileURLToPath(new URL(`peers/${name}.py`, import.meta.url));
  const options = { input: JSON.stringify(input), encoding: "utf8" };
  return JSON.parse(execFileSync(process.env.PLUMBLINE_PYTHON ?? "python3", [script], options));
}
