// Values worked out independently, most of them in 50-digit arithmetic.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../web/core/index.js";

const core = await load();
const { cases } = JSON.parse(readFileSync(new URL("cases.json", import.meta.url), "utf8"));

test("every reference case", async (t) => {
  for (const { name, experiment, parameters, numbers, tolerance, method, ...unread } of cases) {
    await t.test(name, () => {
      assert.deepEqual(unread, {}, "the case expects something that this test does not check");
      const result = core.run(experiment, parameters);
      for (const [id, expected] of Object.entries(numbers)) {
        const got = result.numbers[id];
        const allowed = tolerance.absolute + tolerance.relative * Math.abs(expected);
        assert.ok(
          expected === null ? got === null : got !== null && Math.abs(got - expected) <= allowed,
          `${id} is ${got}, not ${expected} ± ${allowed} (${method})`,
        );
      }
    });
  }
});
