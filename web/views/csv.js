// Results as CSV: full precision, with units in the header.
/** @import { Cell, Series, Table } from "../core/plumbline.js" */
/** @import { View } from "./types.js" */
import { heading } from "./format.js";

/** @typedef {{ head: string, cells: readonly Cell[] }} Column */

/** @param {Cell | undefined} cell */
function field(cell) {
  if (typeof cell !== "string") return String(cell ?? "");
  // A spreadsheet would run text that starts like a formula.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Columns side by side; the shorter ones end in empty cells. @param {Column[]} columns */
function csv(columns) {
  const lines = [columns.map(({ head }) => field(head)).join(",")];
  const length = Math.max(0, ...columns.map(({ cells }) => cells.length));
  for (let row = 0; row < length; row++) {
    lines.push(columns.map(({ cells }) => field(cells[row])).join(","));
  }
  return `${lines.join("\n")}\n`;
}

/** @type {(grid: Table | Series) => Column[]} */
const columnsOf = (grid) =>
  grid.columns.map((column, place) => ({
    head: heading(column),
    cells: "values" in grid ? grid.values[place] : grid.rows.map((row) => row[place]),
  }));

/** @param {Table | Series} grid */
export const gridCsv = (grid) => csv(columnsOf(grid));

/** All that a view shows: its tables, then two columns for each line. @param {View} view */
export const viewCsv = ({ tables, charts }) =>
  csv([
    ...tables.flatMap(columnsOf),
    ...charts.flatMap((chart) =>
      chart.lines.flatMap((line) =>
        /** @type {const} */ (["x", "y"]).map((side) => ({
          head: `${chart.title} / ${line.label} / ${heading(chart[side])}`,
          cells: line[side],
        })),
      ),
    ),
  ]);
