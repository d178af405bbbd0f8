// The builds that are compared with the checked-in module. ./build.sh test makes them.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { valueText } from "../../web/core/handle.js";

function build(variable, usual) {
  const path =
    process.env[variable] ?? fileURLToPath(new URL(`../../build/${usual}`, import.meta.url));
  // In CI nothing is skipped, so a missing build fails the tests that need it.
  const absent = !existsSync(path) && process.env.CI !== "true";
  return { path, skip: absent && `${path} is missing; ./build.sh test builds it` };
}

export const freshWasm = build("PLUMBLINE_FRESH_WASM", "fresh.wasm");
export const nativeBuilds = {
  "-O0": build("PLUMBLINE_NATIVE_O0", "native-O0/plumbline-native"),
  "-O3": build("PLUMBLINE_NATIVE_O3", "native-O3/plumbline-native"),
};

/** `{ result }` or `{ refusal }` from a native program, as outcomeOf gives them from a module. */
export async function nativeOutcome(program, experiment, values = {}) {
  const flags = Object.entries(values).flatMap(([name, value]) => [`--${name}`, valueText(value)]);
  try {
    const { stdout } = await promisify(execFile)(program, [experiment, ...flags], {
      maxBuffer: 2 ** 28,
    });
    return { result: JSON.parse(stdout) };
  } catch (error) {
    if (error.code !== 2) throw error;
    return { refusal: error.stderr.replace(/^plumbline: /, "").trimEnd() };
  }
}
