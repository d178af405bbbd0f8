// plumbline fit, as a user runs it.
import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sampleBytes, truths } from "../measurements/reading.js";
import { plumbline, scratchFolder, start } from "./command.js";

const ROWS = sampleBytes("clean.csv").toString().replace(/.*\n/, "");

function piped(flags, text) {
  const { child, ended } = start(`fit - ${flags}`);
  child.stdin.end(text);
  return ended;
}

test("flags settle what a file leaves open, and the account goes to standard error", async () => {
  const asked = await piped("", ROWS);
  assert.deepEqual([asked.status, asked.stdout], [2, ""]);
  assert.match(asked.stderr, /set angle-unit/);

  const flags = "--time 1 --angle 2 --angle-unit radians --window-start 2 --window-end 12";
  const { stdout, stderr } = await piped(`${flags} --gravity 1.62 --format json`, ROWS);
  const { numbers } = JSON.parse(stdout);
  const period = truths["clean.csv"]["small-angle-period"];
  assert.ok(Math.abs(numbers.length / (1.62 * (period / 2 / Math.PI) ** 2) - 1) < 2e-3);
  assert.deepEqual(
    ["window-start", "window-end", "rows-used", "rows-left-out"].map((id) => numbers[id]),
    [2, 12, 251, 249],
  );
  assert.match(stderr, /Time, in s: column 1.\nAngle, in radians: column 2.\n500 rows/);
});

test("a heading reaches neither the terminal's controls nor a figure or a spreadsheet", async () => {
  const text = `time (s),=HYPERLINK<script>\x1b[2J angle (rad)\n${ROWS}`;
  for (const format of ["csv", "svg"]) {
    const { status, stdout, stderr } = await piped(`--format ${format}`, text);
    assert.equal(status, 0, stderr);
    assert.ok(stderr.includes("=HYPERLINK<script>") && !stderr.includes("\x1b"));
    assert.doesNotMatch(stdout, /HYPERLINK|<script/);
  }
});

test("a file that is missing or too large is refused by name", async (t) => {
  const cwd = scratchFolder(t);
  writeFileSync(join(cwd, "large.csv"), "");
  truncateSync(join(cwd, "large.csv"), 50e6 + 1);
  for (const [file, message] of [
    ["absent.csv", /absent.csv: there is no such file/],
    ["large.csv", /large.csv: .*at most 50 MB/],
  ]) {
    const { status, stderr } = await plumbline(`fit ${file}`, { cwd });
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});
