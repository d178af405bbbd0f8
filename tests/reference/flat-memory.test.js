// The module starts with megabytes to spare that would hide growth, so these take up that room first.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadModule } from "./load-module.js";

/** Bytes by which the memory grows in a run that starts with one megabyte free. */
async function growthIn(name, values) {
  const { core, instance } = await loadModule();
  const { malloc, free } = instance.c;
  const room = malloc(2 ** 20);
  const start = instance.memoryBytes;
  let last = 0;
  while (instance.memoryBytes === start) last = malloc(4096);
  const settled = instance.memoryBytes;
  while (last < settled - 4 * 4096) last = malloc(4096);
  free(room);
  core.run(name, values);
  return instance.memoryBytes - settled;
}

test("50,000 embers fit in a megabyte", async () => {
  const values = { count: 5e4, roof: "-20,0 20,0", "air-density": 0, restitution: 0, dt: 1 };
  assert.equal(await growthIn("embers", values), 0);
});

test("10,000 swings of uneven steps fit in a megabyte", async () => {
  const values = { formula: "verlet", pattern: "jitter", swings: 1e4 };
  assert.equal(await growthIn("variable-step", values), 0);
});
