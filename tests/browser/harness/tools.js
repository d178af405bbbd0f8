// The programs that tests need, and folders to run them in.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

const OTHER_NAMES = { chromium: ["chromium-browser", "google-chrome"], firefox: ["firefox-esr"] };
const folders = process.env.PATH.split(delimiter).filter((folder) => existsSync(folder));

export const pathOf = (tool) =>
  [tool, ...(OTHER_NAMES[tool] ?? [])]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

/** Options for a test that cannot run, for this reason. */
export function skipping(reason) {
  if (process.env.CI === "true") throw new Error(`${reason}, and CI may skip nothing`);
  console.error(`*** SKIPPED: ${reason} ***`);
  return { skip: reason };
}

/** Options for a test that needs these tools. */
export function needs(...tools) {
  const missing = tools.filter((tool) => !pathOf(tool));
  return missing.length > 0 ? skipping(`${missing.join(", ")} not found on PATH`) : {};
}

const scratch = mkdtempSync(join(tmpdir(), "plumbline-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

/** It is removed when the tests of this file end. */
export const emptyFolder = () => mkdtempSync(join(scratch, "f"));

/** An environment whose PATH has every program but those that match. */
export function environmentWithout(pattern) {
  const bin = join(emptyFolder(), "bin");
  mkdirSync(bin);
  const taken = new Set();
  for (const folder of folders) {
    for (const name of readdirSync(folder)) {
      if (!pattern.test(name) && !taken.has(name)) symlinkSync(join(folder, name), join(bin, name));
      taken.add(name);
    }
  }
  return { ...process.env, PATH: bin };
}

/** The program's output. If it fails, the error has `code`, `stdout` and `stderr`. */
export async function run(program, words, options) {
  const running = promisify(execFile)(program, words, { maxBuffer: 1e8, ...options });
  running.child.stdin.end();
  return (await running).stdout;
}
