// The shortcodes where nothing is live, and what stops a render.
import assert from "node:assert/strict";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { load } from "../../web/core/index.js";
import { example } from "../browser/harness/examples.js";
import { swingRows } from "../browser/harness/swings.js";
import { needs, run } from "../browser/harness/tools.js";
import { project } from "./project.js";

const core = await load();
const PERIOD = core
  .run("exact-pendulum", { amplitude: 170 })
  .numbers.period.toFixed(3)
  .slice(0, -1);
const { evaluations } = core.run("pendulum", { amplitude: 170, method: "euler" }).numbers;

/** The example of docs/embedding.md, rendered. */
async function rendered(format) {
  const paper = await project();
  paper.write("paper.qmd", example("embedding.md", "Quarto", "markdown"));
  await paper.render("paper.qmd", "--to", format);
  return paper;
}

function assertNumberAndTable(text) {
  const words = text.replace(/\s+/g, " ");
  assert.match(words, new RegExp(`a period of ${PERIOD}\\d* s\\.`));
  assert.match(words, new RegExp(`evaluations.*explicit Euler.*\\b${evaluations}\\b`));
  assert.doesNotMatch(words, /plumbline-widget|\{\{</);
}

const pdfText = ({ folder }, name) => run("pdftotext", ["-raw", join(folder, name), "-"]);

test("Typst gets the figure and the table", needs("quarto", "pdftotext"), async () => {
  const text = await pdfText(await rendered("typst"), "paper.pdf");
  assertNumberAndTable(text);
  assert.match(text, /time \(s\)/);
});

test("LaTeX gets the table, and the figure as PDF", needs("quarto", "pdftotext"), async () => {
  const paper = await rendered("latex");
  const tex = String(paper.read("paper.tex"));
  assertNumberAndTable(tex);
  const [, figure] = /\\includegraphics.*?\{([^{}]+\.pdf)\}/s.exec(tex);
  assert.match(await pdfText(paper, figure), /time \(s\)/);
});

test("Word gets the figure and the table", needs("quarto", "rsvg-convert"), async () => {
  const parts = unzipSync((await rendered("docx")).read("paper.docx"));
  const xml = strFromU8(parts["word/document.xml"]);
  assertNumberAndTable(xml.replaceAll("</w:p>", " ").replace(/<[^>]*>/g, ""));
  const pictures = Object.keys(parts).filter((name) => name.startsWith("word/media/"));
  assert.deepEqual(pictures.map((name) => name.slice(-3)).sort(), ["png", "svg"]);
});

test("GitHub Markdown gets the figure and the table", needs("quarto"), async () => {
  const paper = await rendered("gfm");
  const markdown = String(paper.read("paper.md"));
  assertNumberAndTable(markdown);
  assert.match(String(paper.read(/[\w/.-]+\.svg/.exec(markdown)[0])), /time \(s\)/);
});

test(
  "Typst gets the fit of a lab file beside its document",
  needs("quarto", "pdftotext"),
  async () => {
    const paper = await project();
    paper.write("_quarto.yml", "project:\n  type: default\n");
    mkdirSync(join(paper.folder, "lab"));
    const rows = swingRows([1.25], ";").replaceAll(".", ",");
    paper.write("lab/swing.csv", Buffer.from(`\ufeffZeit (s);Winkel (°)\n${rows}`, "utf16le"));
    paper.write("lab/report.qmd", example("embedding.md", "A lab file", "markdown"));
    await paper.render("lab/report.qmd", "--to", "typst");
    const text = (await pdfText(paper, "lab/report.pdf")).replace(/\s+/g, " ");
    assert.match(text, /period is 1\.250 s\./);
    assert.match(text, /time \(s\).*period \(s\) 1\.2499/);
  },
);

for (const [shortcode, message] of [
  ["plumbline pendulm", /"pendulm"; did you mean "pendulum"\?/],
  ["plumbline pendulum amplitde=170", /"amplitde"; did you mean "amplitude"\?/],
  ["plumbline-number pendulum drfit", /no number "drfit"; it has .*drift/],
  ['plumbline fit file="lost.csv"', /plumbline: lost\.csv: /],
  ['plumbline custom force="-x +* v"', /force, line 1, column 5/],
]) {
  test(`{{< ${shortcode} >}} stops the render`, needs("quarto"), async () => {
    const paper = await project();
    paper.write("slip.qmd", `{{< ${shortcode} >}}\n`);
    await assert.rejects(paper.render("slip.qmd", "--to", "gfm"), { stderr: message });
    assert.ok(!existsSync(join(paper.folder, "slip.md")));
  });
}
