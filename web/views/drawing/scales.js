// The range, ticks and labels of an axis. Chart.js's own would print 1.3e-6 as "0".
/** @import { Axis, Numbers } from "../types.js" */
import { superscript, typeset } from "../format.js";
import { extent } from "../reading.js";

/** @typedef {{ min: number, max: number, ticks: { value: number, label: string }[] }} Scale */

const LARGEST = 1e300; // beyond this, a range in pixels overflows

/** @param {number} exponent */
const tenTo = (exponent) => Number(`1e${exponent}`);

/** The smallest of 1, 2 and 5 times a power of ten that is at least `rough`. @param {number} rough */
function roundStep(rough) {
  const decade = tenTo(Math.floor(Math.log10(rough)));
  return decade * ([1, 2, 5].find((factor) => factor * decade >= rough * 0.999) ?? 10);
}

/**
 * @param {number} value
 * @param {number} step
 * @param {number} size of the largest tick
 */
function linearLabel(value, step, size) {
  if (value === 0) return "0";
  const lastPlace = Math.floor(Math.log10(step) + 1e-9);
  if (size < 1e6 && size >= 1e-3) return typeset(value.toFixed(Math.max(0, -lastPlace)));
  return typeset(Number(value.toPrecision(14)).toExponential()).replaceAll("\u00a0", "");
}

/**
 * @param {Axis} axis
 * @param {[number, number]} data
 * @param {number} most ticks that there is room for
 * @param {boolean} snug whether the axis ends with the data, not at a tick
 * @returns {Scale}
 */
function linearScale(axis, [low, high], most, snug) {
  let min = Math.max(axis.min ?? low, -LARGEST);
  let max = Math.min(axis.max ?? high, LARGEST);
  if (!(min <= max)) [min, max] = [0, 1];
  const size = Math.max(-min, max);
  if (max - min <= size * 1e-12 || size < 1e-290) {
    const margin = size < 1e-290 ? 1 : size / 10;
    [min, max] = [axis.min ?? min - margin, max + margin];
  }
  let step = axis.step ?? roundStep((max - min) / most);
  // One tick alone gives no scale.
  if (snug && Math.floor(max / step) <= Math.ceil(min / step)) step = roundStep((max - min) / 5);
  if (!snug) {
    // Data that barely pass a tick get a sliver of room, not a whole further step.
    const room = (max - min) * 0.04;
    min = axis.min ?? Math.min(Math.floor((min + room) / step) * step, min - room / 2);
    max = axis.max ?? Math.max(Math.ceil((max - room) / step) * step, max + room / 2);
  }
  const ticks = [];
  for (let i = Math.ceil(min / step - 1e-9); i <= max / step + 1e-9; i++) {
    ticks.push({ value: i * step, label: linearLabel(i * step, step, Math.max(-min, max)) });
  }
  return { min, max, ticks };
}

/**
 * @param {Axis} axis
 * @param {[number, number]} data
 * @param {number} most
 * @returns {Scale}
 */
function logScale(axis, [low, high], most) {
  const [from, to] =
    low <= high ? [low, high].map((end) => Math.max(-300, Math.min(Math.log10(end), 300))) : [0, 1];
  // A factor of just over 5 always holds two of the ticks 1, 2 and 5.
  const margin = Math.max((to - from) * 0.05, (0.72 - (to - from)) / 2);
  const min = axis.min ?? 10 ** Math.max(from - margin, -305);
  const max = axis.max ?? 10 ** Math.min(to + margin, 305);
  const decades = Math.log10(max) - Math.log10(min);
  const factors = decades * 3 <= most + 1 || decades < 2 ? [1, 2, 5] : [1];
  const stride = Math.max(1, Math.min(Math.ceil(decades / most), Math.floor(decades / 2)));
  const plain = min >= 5e-4 && max < 2e5;
  const ticks = [];
  for (let exponent = Math.floor(Math.log10(min)); exponent <= Math.log10(max); exponent++) {
    for (const factor of exponent % stride === 0 ? factors : []) {
      const value = Number(`${factor}e${exponent}`);
      const label = plain
        ? String(value)
        : `${factor > 1 ? `${factor}×` : ""}10${superscript(exponent)}`;
      if (value >= min && value <= max) ticks.push({ value, label });
    }
  }
  return { min, max, ticks };
}

/**
 * @param {Axis} axis
 * @param {Numbers[]} columns every line's values along it
 * @param {number} most
 * @param {boolean} snug
 */
export function scaleOf(axis, columns, most, snug) {
  const shown = axis.log
    ? columns.map((values) => values.filter((value) => Number(value) > 0))
    : columns;
  const data = extent(
    shown
      .map(extent)
      .filter(([low, high]) => low <= high)
      .flat(),
  );
  return axis.log ? logScale(axis, data, most) : linearScale(axis, data, most, snug);
}
