import assert from "node:assert/strict";
import { test } from "node:test";
import { suggestion } from "../../web/lesson/page/suggestion.js";

const chapters = ["a", "b", "c"].map((slug) => ({
  slug,
  title: `Chapter ${slug}`,
  tasks: [1, 2].map((n) => ({
    id: `${slug}${n}`,
    title: `Task ${slug}${n}`,
    review: `${slug}-section-${n}`,
    reviewTitle: `Section ${n}`,
  })),
}));

const done = { done: true, tries: 5 };
const failed = (tries) => ({ done: false, tries });

for (const [name, here, entries, slug, id, words] of [
  [
    "a newcomer is sent to the first chapter",
    "index",
    {},
    "a",
    undefined,
    /Chapter a.*not started/,
  ],
  ["a reader stays in the open chapter", "b", {}, "b", "task-b1", /Task b1.*still open/],
  ["a task that is done is passed over", "a", { a1: done }, "a", "task-a2", /Task a2/],
  ["one miss earns another try", "a", { a1: failed(1) }, "a", "task-a1", /Task a1/],
  [
    "two misses lead to the section",
    "a",
    { a2: failed(2) },
    "a",
    "a-section-2",
    /Section 2.*2 tries/,
  ],
  ["a finished chapter leads on", "a", { a1: done, a2: done }, "b", undefined, /Chapter b/],
  ["a chapter half done is taken up again", "index", { a1: done }, "a", "task-a2", /Task a2/],
  [
    "the last chapter leads to what was skipped",
    "c",
    { c1: done, c2: done },
    "a",
    undefined,
    /Chapter a/,
  ],
  ["unknown tasks in the record are ignored", "a", { gone: failed(9) }, "a", "task-a1", /Task a1/],
]) {
  test(name, () => {
    const next = suggestion(chapters, here, new Map(Object.entries(entries)));
    assert.deepEqual([next.slug, next.id], [slug, id]);
    assert.match(`${next.action}: ${next.reason}`, words);
  });
}

test("a reader who has done everything is told so", () => {
  const entries = new Map(chapters.flatMap(({ tasks }) => tasks.map(({ id }) => [id, done])));
  assert.match(suggestion(chapters, "b", entries).reason, /every question is answered/);
});

test("a chapter with a miss counts as started", () => {
  assert.equal(suggestion(chapters, "index", new Map([["a1", failed(1)]])).id, "task-a1");
});
