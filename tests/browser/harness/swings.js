// Recordings whose answer is known without the core.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { emptyFolder } from "./tools.js";
import { eventually } from "./waiting.js";

/** The path of a new file. */
export function saved(name, contents) {
  const path = join(emptyFolder(), name);
  writeFileSync(path, contents);
  return path;
}

/** 300 rows of a time in s, and a cosine of 2° for each period. */
export const swingRows = (periods, separator = ",") =>
  Array.from({ length: 300 }, (_, row) =>
    [row / 50, ...periods.map((period) => 2 * Math.cos((2 * Math.PI * row) / 50 / period))]
      .map((value) => value.toFixed(4))
      .join(separator),
  ).join("\n");

/** At 2°, a swing takes longer than the small-angle period by θ²/16. */
export const assertPeriod = (widget, period) =>
  eventually(async () => {
    const found = await widget.host.evaluate((host) => host.result.numbers["small-angle-period"]);
    const expected = period / (1 + (Math.PI / 90) ** 2 / 16);
    assert.ok(Math.abs(found / expected - 1) < 2e-5, `the period is ${found}, not ${expected}`);
  });
