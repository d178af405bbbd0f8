// The code blocks of docs/, so that tests run what readers copy.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { ROOT } from "./tools.js";

/** The first block in this language under this heading. */
export function example(page, heading, language) {
  const tokens = new MarkdownIt().parse(readFileSync(join(ROOT, "docs", page), "utf8"), {});
  let section;
  for (const [i, token] of tokens.entries()) {
    if (token.type === "heading_open") section = tokens[i + 1].content;
    if (section === heading && token.info === language) return token.content;
  }
  assert.fail(`docs/${page} has no ${language} block under "${heading}"`);
}
