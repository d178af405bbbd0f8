// Judges an answer by running the core. markdown/questions.js writes the checks.
/** @import { Core } from "../../core/plumbline.js" */
/** @import { Wanted } from "../../views/named-number.js" */
import { experimentNamed } from "../../core/core.js";
import { InputError } from "../../core/input-error.js";
import { spoken, typeset } from "../../views/format.js";
import { namedNumber } from "../../views/named-number.js";

/**
 * @typedef {{ right: string, reasons: string[] }
 *   | { wanted: Wanted, within: number }
 *   | { wanted: Wanted, as: string, between: number[], also?: string[] }} Check
 */

const MOST_STEPS = 2e7;

/** Forgives a decimal comma, "× 10^-3" and a unit at the end. @param {string} answer */
function numberIn(answer) {
  const text = answer
    .replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+/, (raised) => `^${raised.normalize("NFKC")}`)
    .replaceAll("−", "-")
    .replace(/\s*[x×*]\s*10\s*\^\s*/, "e")
    .replace(/^(\s*[+-]?[1-9]\d{0,2}),(\d{3})(?!\d)/, "$1 $2") // 1,000 could be either, so it fails below
    .replace(",", ".")
    .replace(/\s*(°|%|deg(rees)?|steps|[mc]?m|m?s|J|m\/s)\s*$/, "")
    .trim();
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)) {
    throw new InputError(
      `“${answer}” is not a number that can be read. Write it like 12.5 or 3e-4.`,
    );
  }
  return Number(text);
}

/**
 * Throws an InputError if the answer cannot be judged at all.
 * @param {Core} core
 * @param {Check} check
 * @param {string} answer
 * @returns {{ right: boolean, reason: string }}
 */
export function judge(core, check, answer) {
  if (answer.trim() === "") throw new InputError("Give an answer first.");
  if ("right" in check)
    return { right: answer === check.right, reason: check.reasons[Number(answer) - 1] };
  if ("within" in check) {
    const given = numberIn(answer);
    const { value, printed } = namedNumber(core, check.wanted);
    const right = Math.abs(given - Number(value)) <= check.within * Math.abs(Number(value));
    const miss = `The core gets a ${given > Number(value) ? "smaller" : "larger"} number.`;
    return { right, reason: right ? `The core gets ${typeset(printed)}.` : miss };
  }
  const { experiment, name } = check.wanted;
  const parameters = {
    ...check.wanted.parameters,
    [check.as]: check.as === "stepper" ? answer : numberIn(answer),
  };
  if (core.cost(experiment, parameters) > MOST_STEPS) {
    return { right: false, reason: "That is far more work than is needed." };
  }
  const { numbers, notes } = core.run(experiment, parameters);
  const { label = name, unit = "" } =
    experimentNamed(core, experiment).numbers.find(({ id }) => id === name) ?? {};
  if (numbers[name] === null) {
    const why = notes[0]?.text ?? "";
    return { right: false, reason: `With your answer the core finds no ${label}. ${why}`.trim() };
  }
  const { value, printed } = namedNumber(core, { ...check.wanted, parameters });
  const [capped = "", most] = check.also ?? [];
  const spent = capped ? Number(numbers[capped]) : 0;
  if (spent > Number(most))
    return { right: false, reason: `It has ${spent} ${capped.replaceAll("-", " ")}.` };
  const [low, high] = check.between;
  const right = Number(value) >= low && Number(value) <= high;
  const aim = right ? "" : ` Aim for ${spoken(low, "", ".7g")} to ${spoken(high, unit, ".7g")}.`;
  return {
    right,
    reason: `With your answer the core finds ${label} = ${typeset(printed)}${unit && ` ${unit}`}.${aim}`,
  };
}
