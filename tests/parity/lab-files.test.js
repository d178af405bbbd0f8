// A fit of a lab file gives the same bits natively.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { read, sampleBytes, truths } from "../measurements/reading.js";
import { loadModule } from "../reference/load-module.js";
import { nativeBuilds, nativeOutcome } from "./builds.js";

const { core } = await loadModule();

for (const [level, { path, skip }] of Object.entries(nativeBuilds)) {
  test(`native ${level} fits every sample file to the same bits`, { skip }, async () => {
    for (const name of Object.keys(truths)) {
      const values = Object.fromEntries(
        Object.entries(read(sampleBytes(name)).parameters).map(([key, value]) => [
          key,
          typeof value === "string" ? value : Array.from(value),
        ]),
      );
      const { result } = await nativeOutcome(path, "fit", values);
      const expected = core.run("fit", values);
      assert.deepEqual(result.numbers, expected.numbers, name);
      assert.ok(isDeepStrictEqual(result, expected), name);
    }
  });
}
