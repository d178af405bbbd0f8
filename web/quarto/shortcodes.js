// What the two Quarto shortcodes put on the page, in HTML and in every other format.
/** @import { Core, Note } from "../core/plumbline.js" */
/** @import { View } from "../views/types.js" */
import { experimentNamed } from "../core/core.js";
import { InputError } from "../core/input-error.js";
import { svgSheet } from "../views/drawing/svg.js";
import { typeset } from "../views/format.js";
import { widgetHtml } from "../views/html.js";
import { Markup, markup } from "../views/markup.js";
import { namedNumber } from "../views/named-number.js";
import { printed } from "../views/reading.js";
import { controlledParameters, inRows, stillViewOf } from "../views/view.js";

/**
 * @typedef {object} Call
 * @property {string[]} words
 * @property {Record<string, string>} keys
 * @property {boolean} live whether the format runs scripts
 * @property {number} place among the document's shortcodes
 */

/** @type {(digits: string, set: string) => string} */
const lowered = (digits, set) =>
  digits.replace(/./g, (letter) => "0123456789−"[set.indexOf(letter)]);

/**
 * HTML for Pandoc to read. Raised, lowered and Greek letters become markup: LaTeX's fonts lack them.
 * @param {string} text
 */
const portable = (text) =>
  new Markup(
    markup`${text}`.text
      .replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+/g, (digits) => `<sup>${lowered(digits, "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")}</sup>`)
      .replace(/[₀-₉]+/g, (digits) => `<sub>${lowered(digits, "₀₁₂₃₄₅₆₇₈₉")}</sub>`)
      .replace(/[Α-ω′″≤≥∞]/g, (letter) => `<math><mi>${letter}</mi></math>`),
  );

/**
 * @param {View} view
 * @param {Note[]} notes
 */
function forPaper({ charts, tables, summary }, notes) {
  /** @type {(tag: "th" | "td", row: string[]) => Markup} */
  const line = (tag, row) =>
    markup`<tr>${row.map((cell) => markup`<${tag}>${portable(cell)}</${tag}>`)}</tr>`;
  const printedTables = tables.map((table) => {
    const [head, ...rows] = printed(table);
    // Given widths make LaTeX and Word wrap the headings of a wide table.
    const needs = head.map(
      (text, i) =>
        2 +
        Math.max(
          ...[...text.split(/[ -]/), ...rows.map((row) => row[i])].map((word) => word.length),
        ),
    );
    const total = needs.reduce((sum, need) => sum + need);
    const widths = needs.map(
      (need) => markup`<col style="width:${Math.floor((100 * need) / total)}%">`,
    );
    return markup`<p>${portable(table.caption)}</p><table><colgroup>${widths}</colgroup><thead>${line("th", head)}</thead>
      <tbody>${rows.map((row) => line("td", row))}</tbody></table>`;
  });
  const sentences = [summary, ...notes.map(({ text }) => text)].join(" ");
  return {
    // A picture for each row, so that a page may break between them.
    sheets: inRows(charts).map((row) => ({
      svg: svgSheet(row),
      alt: row.map((chart) => `${chart.title}: ${chart.summary}`).join(" "),
    })),
    html: markup`${printedTables}<p>${portable(sentences)}</p>`.text,
  };
}

/**
 * @param {string[]} words
 * @param {number} count
 * @param {string} usage
 */
function expectWords(words, count, usage) {
  if (words.length === count) return;
  const surplus =
    words.length > count
      ? `"${words[count]}" has no name before it, or its list lacks quotes; `
      : "";
  throw new InputError(`${surplus}write {{< ${usage} NAME=VALUE NAME="TWO VALUES" >}}`);
}

/**
 * @param {Core} core
 * @param {Call} call
 */
export function widget(core, { words, keys, live, place }) {
  expectWords(words, 1, "plumbline EXPERIMENT");
  const { id, controls, show, question, ...parameters } = keys;
  const experiment = experimentNamed(core, words[0]);
  controlledParameters(experiment, controls);
  const result = core.run(experiment.name, parameters);
  const view = stillViewOf(result, experiment, show);
  if (!live) return forPaper(view, result.notes);
  return {
    element: widgetHtml(
      { experiment: experiment.name, ...keys },
      view,
      result.notes,
      `plumbline-clip-${place}`,
    ).text,
  };
}

/**
 * @param {Core} core
 * @param {Call} call
 */
export function number(core, { words, keys }) {
  expectWords(words, 2, "plumbline-number EXPERIMENT NUMBER");
  const [experiment, name] = words;
  const { format, table, row, ...parameters } = keys;
  const { printed: text } = namedNumber(core, { experiment, name, parameters, format, table, row });
  return { printed: text, html: portable(typeset(text)).text };
}
