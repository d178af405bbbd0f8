// The one number by which each installed copy shows that it works.
import assert from "node:assert/strict";

// From 90° the period is 4 √(L/g) K(1/√2), and K(1/√2) = Γ(1/4)² / (4 √π).
const PERIOD = (4 * 1.8540746773013719) / Math.sqrt(9.80665);

export const assertQuarterTurnPeriod = (value) =>
  assert.ok(Math.abs(value - PERIOD) < 1e-14, `the period is ${value}, not ${PERIOD}`);
