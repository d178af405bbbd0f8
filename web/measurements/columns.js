// Which columns of a lab file hold the time and the signal.
/** @import { Column } from "./table.js" */
import { InputError } from "../core/input-error.js";

/** @typedef {Record<string, string | undefined>} Choices by the name of the core's data parameter */
/** @typedef {{ time: Column, signals: Record<string, Column>, remarks: string[] }} Selection */

export const AXES = ["angular-speed", "angular-speed-2", "angular-speed-3"];
export const SIGNALS = ["angle", "x", "y", ...AXES];

/** @param {Column} column */
export const columnName = ({ place, heading }) =>
  heading ? `column ${place}, "${heading.slice(0, 60)}"` : `column ${place}`;

/** @param {Column[]} columns */
const listed = (columns) => `The file has ${columns.slice(0, 20).map(columnName).join("; ")}`;

/**
 * @param {Column[]} columns
 * @param {string} role
 * @param {string} wanted a column's number or its heading
 */
function named(columns, role, wanted) {
  const text = wanted.trim().toLowerCase();
  const exact = columns.filter(
    ({ place, heading }) => String(place) === text || heading.toLowerCase() === text,
  );
  const matches =
    exact.length > 0
      ? exact
      : columns.filter(
          ({ heading }) => !/^\d+$/.test(text) && heading.toLowerCase().includes(text),
        );
  if (matches.length === 1) return matches[0];
  throw new InputError(
    `${role} is "${wanted}", which names ${matches.length || "no"} columns; give a column's number. ${listed(columns)}`,
  );
}

/** Whether it nearly always moves one way, as a clock or a counter does. @param {Column} column */
function isSteady({ values }) {
  const known = values.subarray(0, 5000).filter(Number.isFinite);
  const [ups, downs] = [1, -1].map(
    (way) => known.filter((value, i) => i > 0 && way * (value - known[i - 1]) > 0).length,
  );
  return Math.min(ups, downs) < 0.02 * Math.max(ups, downs);
}

/** How many different times it tells; a stated unit breaks a tie. @param {Column} column */
const fineness = ({ values, unit }) => new Set(values.subarray(0, 500)).size + (unit ? 0.5 : 0);

/** Of two clocks that stand together, such as a time of day and a stopwatch, the finer counts. @param {Column[]} columns */
function clocksIn(columns) {
  const called = columns.filter(
    (column, i) =>
      column.role === "time" &&
      ![columns[i - 1], columns[i + 1]].some(
        (next) => next?.role === "time" && fineness(next) > fineness(column),
      ),
  );
  if (called.some(isSteady)) return called.filter(isSteady);
  const steady = columns.filter((column) => !column.role && isSteady(column));
  if (called.length > 0 || steady.length === 1) return called.length > 0 ? called : steady;
  throw new InputError(
    `it is not clear which column is the time; set time to its number. ${listed(columns)}`,
  );
}

/**
 * An angle with a unit is best. A tracker's own angle has none, and is not about the pivot.
 * @param {Column[]} columns of one run, without its time
 * @returns {Record<string, Column> | undefined}
 */
function signalsIn(columns) {
  const [angles, xs, ys, speeds] = ["angle", "x", "y", "angular-speed"].map((role) =>
    columns.filter((column) => column.role === role),
  );
  const angle = angles.find(({ unit }) => unit);
  if (!angle && xs[0] && ys[0]) return { x: xs[0], y: ys[0] };
  if (angles[0]) return { angle: angle ?? angles[0] };
  if (speeds[0]) return Object.fromEntries(speeds.slice(0, 3).map((speed, i) => [AXES[i], speed]));
  const unknown = columns.filter((column) => !column.role && !isSteady(column));
  if (unknown.length === 1) return { angle: unknown[0] };
  return unknown.length === 2 && !unknown[0].heading ? { x: unknown[0], y: unknown[1] } : undefined;
}

/**
 * @param {Column[]} columns
 * @param {Choices} choices what the reader has said; the rest is worked out
 * @returns {Selection}
 */
export function select(columns, choices) {
  const given = SIGNALS.flatMap((role) =>
    choices[role] ? [[role, named(columns, role, choices[role])]] : [],
  );
  const ownTime = choices.time ? named(columns, "time", choices.time) : undefined;
  const clocks = ownTime
    ? columns.filter((column) => column === ownTime || column.role === "time")
    : clocksIn(columns);

  // Runs that stand side by side each begin with their own time, or share the first.
  const runs = clocks.map((clock, i) => ({
    time: clock,
    others: columns.filter(
      (column) =>
        !clocks.includes(column) &&
        (i === 0 || column.place > clock.place) &&
        column.place < (clocks[i + 1]?.place ?? Infinity),
    ),
  }));
  const withSignals = runs.filter(({ others }) => signalsIn(others));
  const run =
    runs.find(({ time, others }) =>
      given.length > 0
        ? others.includes(/** @type {Column} */ (given[0][1]))
        : time === ownTime && signalsIn(others),
    ) ?? withSignals[0];
  const signals = given.length > 0 ? Object.fromEntries(given) : run && signalsIn(run.others);
  if (!signals) {
    throw new InputError(
      `it is not clear which column is the signal; set angle, or x and y, or angular-speed to a column's number. ${listed(columns)}`,
    );
  }

  /** @type {Column[]} */
  const used = Object.values(signals);
  const remarks = [];
  const rivals = columns.filter((column) => column.role === used[0].role && !used.includes(column));
  if (given.length === 0 && used[0].role && rivals.length > 0) {
    remarks.push(
      `The file holds other runs or signals, such as ${columnName(rivals[0])}. The first is fitted.`,
    );
  }
  if (given.length === 0 && !used[0].role) {
    remarks.push(
      `No heading says what was measured, so it is taken to be ${signals.angle ? "an angle" : "x and y"}.`,
    );
  }
  return { time: ownTime ?? (run ?? runs[0]).time, signals, remarks };
}
