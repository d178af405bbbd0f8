// The number that a reader means by an answer.
/** @import { Core } from "../../core/plumbline.js" */
import { InputError } from "../../core/input-error.js";

/** @type {Record<string, [string, number]>} A unit as typed, the unit of its box, and the ratio. */
const UNITS = {
  "°": ["degrees", 1],
  deg: ["degrees", 1],
  degrees: ["degrees", 1],
  "%": ["", 100],
  steps: ["", 1],
  swings: ["", 1],
  m: ["m", 1],
  cm: ["m", 100],
  mm: ["m", 1000],
  s: ["s", 1],
  ms: ["s", 1000],
  J: ["J", 1],
  mJ: ["J", 1000],
  "m/s": ["m/s", 1],
};

/**
 * Arithmetic such as 1/3 or sqrt(0.5) goes to the core's parser, as a step that sets x. Or NaN.
 * @param {Core} core
 * @param {string} text
 */
function worked(core, text) {
  if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)) return Number(text);
  if (!/^(sqrt|pi|\de|[-+*/^().\d π])+$/.test(text) || !/[*/^(pπ]/.test(text)) return Number.NaN;
  try {
    const { numbers } = core.run("custom", { force: "0", stepper: `x = ${text}`, steps: 1 });
    return numbers.steps === 1 ? Number(numbers["final-x"]) : Number.NaN;
  } catch (error) {
    if (error instanceof InputError) return Number.NaN;
    throw error;
  }
}

/**
 * Allows a decimal comma, "× 10^-3", arithmetic, and a unit at the end.
 * @param {Core} core
 * @param {string} answer
 * @param {string} wantedUnit
 */
export function numberIn(core, answer, wantedUnit) {
  const text = answer
    .replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+/, (raised) => `^${raised.normalize("NFKC")}`)
    .replaceAll("−", "-")
    .replace(/\s*[x×*]\s*10\s*\^\s*/, "e")
    .replace(/^(\s*[+-]?[1-9]\d{0,2}),(\d{3})(?!\d)/, "$1 $2") // 1,000 could be either, so it fails below
    .replace(",", ".")
    .trim();
  const [, typed = ""] = /[\d.)\s]([°%]|[a-z/]+)$/i.exec(text) ?? [];
  const unit = Object.hasOwn(UNITS, typed) ? typed : "";
  const value = worked(core, text.slice(0, text.length - unit.length).trim());
  if (Number.isNaN(value)) {
    throw new InputError(
      `“${answer}” is not a number that can be read. Write it like 12.5, 3e-4 or 1/3.`,
    );
  }
  const [meant, ratio] = UNITS[unit] ?? [wantedUnit, 1];
  if (meant !== wantedUnit) {
    throw new InputError(`Give the answer ${wantedUnit ? `in ${wantedUnit}` : "without a unit"}.`);
  }
  return value / ratio;
}
