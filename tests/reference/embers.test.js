import assert from "node:assert/strict";
import { test } from "node:test";
import { column } from "../../web/views/reading.js";
import { forAll, launch, step } from "./launches.js";
import { loadModule } from "./load-module.js";
import { near } from "./near.js";

const { core } = await loadModule();
const sum = (values) => values.reduce((total, value) => total + value, 0);

test("a seed fixes the shower, and another seed changes it", () => {
  const shares = (seed) => core.run("embers", { seed, count: 200 }).tables.shares;
  assert.deepEqual(shares(7), shares(7));
  assert.notDeepEqual(shares(7), shares(8));
});

test("on any roof every ember is counted once", () => {
  forAll(40, launch, step, ({ roof, friction, restitution }, dt) => {
    const y = Math.max(...roof.map(([, height]) => height)) + 1;
    const half = 0.499 * (roof.at(-1)[0] - roof[0][0]);
    const place = { roof, y, x: (roof[0][0] + roof.at(-1)[0]) / 2, "x-spread": half };
    const values = { ...place, friction, restitution, dt, count: 20, duration: 4 };
    const { numbers, tables, series } = core.run("embers", values);
    assert.equal(sum(column(tables.shares, "count")), 20);
    near(sum(column(tables.shares, "share")), 1, 1e-12);
    near(sum(["resting", "leaving", "moving"].map((id) => numbers[`${id}-share`])), 1, 1e-12);
    near(sum(column(series.strips, "share")) / 2, numbers["resting-share"], 1e-12);
  });
});

test("embers dropped evenly rest in proportion to width, within their sampling error", () => {
  // The first face holds them, the next two feed the valley, and the last sheds them.
  const roof = "0,1 4,1 5,0 7,2 10,-1";
  const drop = { x: 5, "x-spread": 5, vx: 0, vy: 0, "speed-spread": 0, restitution: 0, y: 2.1 };
  const { numbers } = core.run("embers", { ...drop, roof, count: 4000 });
  near(numbers["resting-share-error"], Math.sqrt((0.7 * 0.3) / 4000), 2e-4);
  for (const [id, share] of Object.entries({ resting: 0.7, valley: 0.3, leaving: 0.3 })) {
    near(numbers[`${id}-share`], share, 3 * numbers["resting-share-error"], id);
  }
});

test("the shares do not depend on a step that is fine enough", () => {
  const counts = (dt) => column(core.run("embers", { dt, count: 300 }).tables.shares, "count");
  assert.deepEqual(counts(0.02), counts(0.004));
});
