import assert from "node:assert/strict";

/** Fails unless |actual − expected| ≤ tolerance, and so for NaN and null. */
export function near(actual, expected, tolerance, what = "the value") {
  assert.ok(
    typeof actual === "number" &&
      typeof expected === "number" &&
      Math.abs(actual - expected) <= tolerance,
    `${what} is ${actual}, not within ${tolerance} of ${expected}`,
  );
}
