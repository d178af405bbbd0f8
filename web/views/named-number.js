// One number of a result, for a sentence.
/** @import { Core, Values } from "../core/plumbline.js" */
import { experimentNamed } from "../core/core.js";
import { InputError } from "../core/input-error.js";
import { formatCell, inWords } from "./format.js";

/**
 * @typedef {object} Wanted
 * @property {string} experiment
 * @property {string} name of a number, or of a column of `table`
 * @property {Values} parameters
 * @property {string} [format] left out, the one in the descriptor
 * @property {string} [table]
 * @property {string} [row] from 1
 */

/**
 * @param {Core} core
 * @param {Wanted} wanted
 */
export function namedNumber(core, { experiment, name, parameters, format, table, row = "1" }) {
  const result = core.run(experiment, parameters);
  if (table !== undefined && !Object.hasOwn(result.tables, table)) {
    const known = Object.keys(result.tables);
    throw new InputError(`table is "${table}"; ${experiment} has ${inWords(known) || "none"}`);
  }
  const grid = table === undefined ? undefined : result.tables[table];
  const quantities = grid?.columns ?? experimentNamed(core, experiment).numbers;
  const place = quantities.findIndex(({ id }) => id === name);
  if (place < 0) {
    const known = inWords(quantities.map(({ id }) => id));
    throw new InputError(
      `${table ?? experiment} has no ${grid ? "column" : "number"} "${name}"; it has ${known}`,
    );
  }
  const value = grid ? grid.rows[Number(row) - 1]?.[place] : result.numbers[name];
  if (value === undefined) {
    throw new InputError(
      `row is ${row}; it must be a whole number between 1 and ${grid?.rows.length}`,
    );
  }
  if (value === null) {
    const why = result.notes.map(({ text }) => text).join(" ");
    throw new InputError(`${name} does not exist for these parameters. ${why}`.trim());
  }
  return { value, printed: formatCell(value, format ?? quantities[place].format) };
}
