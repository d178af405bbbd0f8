import assert from "node:assert/strict";
import { test } from "node:test";
import { loadModule } from "../reference/load-module.js";
import { freshWasm } from "./builds.js";

async function sourceHash(path) {
  const { instance } = await loadModule(path);
  return instance.readText(instance.c.plumb_source_hash());
}

test("the checked-in module was built from these sources", { skip: freshWasm.skip }, async () => {
  const fresh = await sourceHash(freshWasm.path);
  assert.match(fresh, /^[0-9a-f]{64}$/);
  assert.equal(await sourceHash(), fresh, "web/core/plumbline.wasm is stale; run ./build.sh wasm");
});
