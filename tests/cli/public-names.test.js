import assert from "node:assert/strict";
import { test } from "node:test";
import { listedNames, presentNames } from "./public-names.js";

const [listed, present] = [listedNames(), await presentNames()];

test("no public name has gone", () => {
  const gone = [...listed].filter((name) => !present.has(name));
  assert.deepEqual(gone, [], `Users depend on these; bring them back:\n${gone.join("\n")}`);
});

test("every public name is listed", () => {
  const unlisted = [...present].filter((name) => !listed.has(name));
  assert.deepEqual(
    unlisted,
    [],
    `To promise these for good, run: node tests/cli/public-names.js\n${unlisted.join("\n")}`,
  );
});
