// From a lab table to the parameters of the fit, with an account of what was read.
/** @import { Values } from "../core/plumbline.js" */
/** @import { Choices } from "./columns.js" */
/** @import { Column, LabTable } from "./table.js" */
import { InputError } from "../core/input-error.js";
import { columnName, SIGNALS, select } from "./columns.js";

/**
 * The rows of one run, in order of time.
 * @param {number[]} rows
 * @param {Column} time
 * @param {number[]} lines
 * @param {string[]} remarks
 */
function inOrder(rows, { values }, lines, remarks) {
  /** @type {(list: number[]) => number} */
  const firstFall = (list) =>
    list.findIndex((row, i) => i > 0 && values[row] < values[list[i - 1]]);
  const fall = firstFall(rows);
  if (fall < 0) return rows;
  if (firstFall(rows.toReversed()) < 0) return rows.toReversed();
  const [start, before, after] = [rows[0], rows[fall - 1], rows[fall]].map((row) => values[row]);
  const restarts =
    fall >= 12 && after - start < (before - start) / 10 && values[rows[fall + 1]] < before;
  if (!restarts) {
    throw new InputError(
      `on line ${lines[rows[fall]]} the time falls from ${before} to ${after}; mend that row, or sort the rows by time`,
    );
  }
  remarks.push(
    `The time starts again on line ${lines[rows[fall]]}. Only the run before that is fitted.`,
  );
  return rows.slice(0, fall);
}

/**
 * No lab samples a pendulum less than once a second, or a thousand times in one.
 * @param {Column} time
 * @param {number[]} rows
 * @param {string[]} remarks
 */
function timeUnit(time, rows, remarks) {
  if (time.unit) return time.unit;
  const spacing = (time.values[Number(rows.at(-1))] - time.values[rows[0]]) / (rows.length - 1);
  const counts = /frame|index/i.test(time.heading);
  const unit = counts ? "" : spacing < 0.9 ? "s" : spacing > 1.1 && spacing < 900 ? "ms" : "";
  if (!unit || time.strangeUnit) {
    throw new InputError(
      `the unit of ${columnName(time)} is not known, and its rows are ${spacing.toPrecision(3)} apart; set time-unit, or choose a column of times and not of frames`,
    );
  }
  remarks.push(
    `The time's unit is not stated. Rows ${spacing.toPrecision(3)} apart are taken to be in ${unit}.`,
  );
  return unit;
}

/** @param {Column[]} used */
function signalUnit(used) {
  const strange = used.find(
    ({ strangeUnit, unit }) => strangeUnit || !/^(degrees|radians|)$/.test(unit),
  );
  if (strange) {
    throw new InputError(
      `${columnName(strange)} is in "${strange.strangeUnit ?? strange.unit}", which is not degrees or radians; set angle-unit if it is one of them`,
    );
  }
  return ["degrees", "radians"].find((unit) => unit === used[0].unit) ?? "unknown";
}

/**
 * @param {LabTable} table
 * @param {Choices} given Any parameters of the fit. Those for data name a column here.
 * @returns {{ parameters: Values, chosen: Record<string, string>, account: string[] }}
 */
export function recordingOf({ columns, lines, remarks: tableRemarks }, given) {
  const { time, signals, remarks } = select(columns, given);
  const used = Object.values(signals);
  if (new Set(used.map(({ unit }) => unit).filter(Boolean)).size > 1) {
    throw new InputError(
      `${used.map(columnName).join(" and ")} are in different units; they must be in the same one`,
    );
  }
  const all = lines.map((_, row) => row);
  const whole = all.filter((row) =>
    [time, ...used].every(({ values }) => Number.isFinite(values[row])),
  );
  if (whole.length < 2)
    throw new InputError(
      "the file has fewer than two rows with both a time and a signal; a fit needs at least one whole swing",
    );
  const rows = inOrder(whole, time, lines, remarks);

  const units = {
    "time-unit": given["time-unit"] || timeUnit(time, rows, remarks),
    "angle-unit": given["angle-unit"] || (signals.x ? "unknown" : signalUnit(used)),
  };
  const data = Object.entries({ time, ...signals });
  const gap = all.find((row, i) => whole[i] !== row);
  const signalName = signals.x
    ? "Position"
    : `${signals.angle ? "Angle" : "Angular speed"}, in ${units["angle-unit"].replace("unknown", "a unit that is not stated")}`;
  const others = Object.entries(given).filter(
    ([name]) => name !== "time" && !SIGNALS.includes(name),
  );
  return {
    parameters: {
      ...Object.fromEntries(others),
      ...units,
      ...Object.fromEntries(
        data.map(([name, { values }]) => [name, Float64Array.from(rows, (row) => values[row])]),
      ),
    },
    chosen: {
      ...units,
      ...Object.fromEntries(data.map(([name, { place }]) => [name, String(place)])),
    },
    account: [
      `Time, in ${units["time-unit"]}: ${columnName(time)}.`,
      `${signalName}: ${used.map(columnName).join("; ")}.`,
      `${rows.length} rows were read${gap === undefined ? "" : `, and ${all.length - whole.length} left out for lack of a number, the first on line ${lines[gap]}`}.`,
      ...tableRemarks,
      ...remarks,
    ],
  };
}
