import assert from "node:assert/strict";
import { test } from "node:test";
import { InputError, load } from "../../web/core/index.js";
import { renderBook } from "../../web/lesson/book.js";
import { judge } from "../../web/lesson/page/checking.js";
import { attributeValues } from "./built-html.js";

/** By task id, each worked out from the question and not from its check. */
const ANSWERS = {
  "energy-self-check": { right: ["3"], wrong: ["1", "2", "4"] },
  // θ²/16 + 11θ⁴/3072 = 0.01 at 22.815°; the first term alone gives 0.4 rad, or 22.92°.
  "energy-one-per-cent": {
    right: ["22.81", "22.8", "22,8", " 22.85° ", "22.77 degrees"],
    wrong: ["22.92", "22.75", "22.88", "23", "0.4", "0", "179"],
  },
  // (10.6334 − 10.6201) / 4².
  "energy-drag-gap": {
    right: ["8.3e-4", "0.00083", "0,00083 J", "8.3 × 10^-4", "8.3 x 10^−4"],
    wrong: ["3.3e-3", "7.8e-4", "8.9e-4", "-8.3e-4", "8.3", "0", "1e999"],
  },
  // 100 √(7.4e-4 / 1e-5) = 860.2, rounded up.
  "energy-steps-for-drift": {
    right: ["861", "861 steps", "904"],
    wrong: ["860", "910", "7400", "100", "1", "1e6"],
  },
};

const core = await load();
const checks = renderBook(core).flatMap(({ html }) => {
  const ids = attributeValues(html, "data-task");
  return attributeValues(html, "data-check").map((text, i) => [ids[i], JSON.parse(text)]);
});

test("every task has answers to try, and its own id", () => {
  assert.deepEqual(checks.map(([id]) => id).sort(), Object.keys(ANSWERS).sort());
});

for (const [id, check] of checks) {
  for (const kind of ["right", "wrong"]) {
    test(`${id}: ${kind} answers are called so, with a reason`, () => {
      for (const answer of ANSWERS[id][kind]) {
        const { right, reason } = judge(core, check, answer);
        assert.equal(right, kind === "right", answer);
        assert.match(reason, /\w.*[.?]$/);
        assert.doesNotMatch(reason, /NaN|undefined|null|Infinity/);
      }
    });
  }

  test(`${id}: nonsense is refused without a verdict`, () => {
    const nonsense = ["abc", "12abc", "NaN", "Infinity", "1 2", "0x10", "1,000", "--1", "."];
    for (const answer of ["", "  ", ...("right" in check ? [] : nonsense)]) {
      assert.throws(() => judge(core, check, answer), InputError, answer);
    }
  });
}

test("a number can be given as the page typesets it", { todo: "superscripts are not read" }, () => {
  const [, check] = checks.find(([id]) => id === "energy-drag-gap");
  assert.equal(judge(core, check, "8.3\u00a0×\u00a010⁻⁴").right, true);
});
