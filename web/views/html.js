// A view as HTML. The live widget and the still figure share this markup and its style sheet.
/** @import { Chart, ShownTable, View } from "./types.js" */
import { inlineSvg } from "./drawing/svg.js";
import { formatCell, heading } from "./format.js";
import { markup } from "./markup.js";
import { captionOf, printed } from "./reading.js";
import { inRows } from "./view.js";

/**
 * A wide table scrolls, so it must be reachable by keyboard.
 * @param {string} caption
 * @param {string[][]} rows the first is the head
 * @param {boolean[]} inWords for each column, whether it holds words and not numbers
 */
function table(caption, [head, ...rows], inWords) {
  /** @param {number} i */
  const side = (i) => (inWords[i] ? markup` class="pl-words"` : "");
  /** @type {(text: string, i: number) => import("./markup.js").Markup | string} */
  const look = (text, i) => {
    if (/^[✓✗]/.test(text)) return markup` class="pl-mark pl-${text[0] === "✓" ? "pass" : "fail"}"`;
    return text.length > 40 ? markup` class="pl-words pl-sentence"` : side(i);
  };
  return markup`<div class="pl-table" role="group" aria-label="${caption}" tabindex="0">
    <table data-quarto-disable-processing="true">
      <caption>${caption}</caption>
      <thead><tr>${head.map((text, i) => markup`<th scope="col"${side(i)}>${text}</th>`)}</tr></thead>
      <tbody>${rows.map((row) => markup`<tr>${row.map((text, i) => markup`<td${look(text, i)}>${text || "–"}</td>`)}</tr>`)}</tbody>
    </table></div>`;
}

/** @param {ShownTable} shown */
export const tableHtml = (shown) =>
  table(
    captionOf(shown),
    printed(shown),
    shown.upright ? [true, false] : shown.columns.map(({ format }) => format === "s"),
  );

/** Every point of a chart, as a table. @param {Chart} chart */
export function chartDataHtml({ title, x, y, lines }) {
  const rows = lines.flatMap((line) =>
    line.x.flatMap((value, i) =>
      value === null ? [] : [[line.label, formatCell(value, ".6g"), formatCell(line.y[i], ".6g")]],
    ),
  );
  return table(`The points of “${title}”.`, [["line", heading(x), heading(y)], ...rows], [true]);
}

/** @param {View} view */
export const notesHtml = ({ notes }) =>
  markup`${notes.map(({ text }) => markup`<p class="pl-note">${text}</p>`)}`;

/**
 * The frames of the charts, each filled by `inside`.
 * @param {Chart[]} charts
 * @param {(chart: Chart, half: boolean) => import("./markup.js").Markup} inside
 */
export const chartsHtml = (charts, inside) =>
  markup`${inRows(charts).flatMap((row) =>
    row.map(
      (chart) =>
        markup`<div class="pl-chart${row.length > 1 ? " pl-half" : ""}">${inside(chart, row.length > 1)}</div>`,
    ),
  )}`;

/**
 * What stands in the widget's place until it starts, and for good where there are no scripts.
 * @param {View} view
 * @param {string} idPrefix
 */
function stillHtml(view, idPrefix) {
  let count = 0;
  /** @type {(chart: Chart, width: number, height: number) => import("./markup.js").Markup} */
  const picture = (chart, width, height) =>
    inlineSvg(chart, { width, height }, `${idPrefix}-${count++}`);
  // A still picture cannot be laid out again, so a wide one has a twin for phones.
  const charts = chartsHtml(
    view.charts,
    (chart, half) => markup`<p class="pl-title">${chart.title}</p>
      <div class="pl-picture">${half ? picture(chart, 350, 255) : picture(chart, 640, 270)}</div>
      ${half ? "" : markup`<div class="pl-picture pl-narrow">${picture(chart, 300, 245)}</div>`}
      <p class="pl-about">${chart.summary}</p>`,
  );
  return markup`<div class="pl-root pl-still"><div class="pl-charts">${charts}</div>
    ${view.tables.map(tableHtml)}<p class="pl-summary">${view.summary}</p>${notesHtml(view)}</div>`;
}

/**
 * The element with its still figure inside.
 * @param {Record<string, string>} attributes their names have passed the core's checks
 * @param {View} view
 * @param {string} idPrefix
 */
export const widgetHtml = (attributes, view, idPrefix) =>
  markup`<plumbline-widget${Object.entries(attributes).map(([name, text]) => markup` ${name}="${text}"`)}>
    ${stillHtml(view, idPrefix)}</plumbline-widget>`;
