import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { referenceFiles } from "../../web/build/reference.js";
import { load } from "../../web/core/index.js";

for (const [path, text] of Object.entries(referenceFiles(await load()))) {
  test(`${path} matches the descriptors`, () => {
    const checkedIn = readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
    assert.ok(checkedIn === text, `${path} is stale; run ./build.sh wasm`);
  });
}
