// Each limit is passed by the least amount, in a process with little memory and a deadline.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../web/core/index.js";
import { plumbline, scratchFolder } from "./command.js";

const core = await load();
const CAPS = { nodeFlags: "--max-old-space-size=256 --wasm-max-mem-pages=256" };

const roof = (points) => Array.from({ length: points }, (_, i) => `${i - 500},-1`).join(" ");
const nested = (depth) => `${"(".repeat(depth)}x${")".repeat(depth)}`;

// The limit, the experiment, its parameters at a given size, and the refusal.
const LIMITS = {
  "steps of all methods": [
    5e8,
    "oscillator",
    (steps) => ({ steps, method: "euler verlet" }),
    /1000000002 steps/,
  ],
  members: [1e6, "phase-area", (count) => ({ count, swings: 0.1 }), /count is 1000001/],
  embers: [1e6, "embers", (count) => ({ count, duration: 1 }), /count is 1000001/],
  "roof points": [1000, "bounce", (count) => ({ roof: roof(count) }), /more than 1000 points/],
  characters: [4000, "custom", (count) => ({ force: "x".padEnd(count) }), /4001 characters/],
  nesting: [64, "custom", (depth) => ({ force: nested(depth) }), /64 deep/],
};

function assertRefused({ status, stdout, stderr }, message) {
  assert.match(stderr, message);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
}

for (const [name, [limit, experiment, valuesAt, message]] of Object.entries(LIMITS)) {
  test(`${name}: ${limit} are allowed, and one more is refused`, async () => {
    assert.ok(core.cost(experiment, valuesAt(limit)) > 0);
    const flags = Object.entries(valuesAt(limit + 1)).map(([key, value]) => `--${key}='${value}'`);
    assertRefused(await plumbline(`run ${experiment} ${flags.join(" ")}`, CAPS), message);
  });
}

for (const [name, content, message] of [
  ["a byte past 50 MB", () => Buffer.alloc(50e6 + 1, "1,1\n"), /50 MB/],
  ["a row past a million", () => "1,1\n".repeat(1e6 + 1), /more than 1000000 rows/],
]) {
  test(`a lab file with ${name} is refused`, async (t) => {
    const path = join(scratchFolder(t), "large.csv");
    writeFileSync(path, content());
    assertRefused(await plumbline(`fit '${path}'`, CAPS), message);
  });
}

test("a ball that would bounce for ever ends at a million events, with a note", async () => {
  const line = "run bounce --restitution 1 --y 1e-6 --duration 1e4 --dt 1 --format json";
  const { notes } = JSON.parse((await plumbline(line, CAPS)).stdout);
  assert.match(notes.map(({ text }) => text).join(" "), /1000000/);
});
