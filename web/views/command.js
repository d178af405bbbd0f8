// An experiment and its parameters, written as a shell command or as a Quarto shortcode.

/** @typedef {Record<string, string>} Texts */

/** @param {string} text */
const shellWord = (text) =>
  /^[\w.,+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/**
 * @param {string} experiment
 * @param {Texts} parameters
 */
export const commandText = (experiment, parameters) =>
  [
    `plumbline run ${experiment}`,
    ...Object.entries(parameters).map(([name, text]) => `--${name} ${shellWord(text)}`),
  ].join(" ");

/**
 * Comments go. A line break that ends a statement, as one after a value and outside parentheses
 * does, becomes a semicolon.
 * @param {string} formula
 * @param {boolean} hasStatements
 */
function onOneLine(formula, hasStatements) {
  let depth = 0;
  return formula
    .replace(/(#|\/\/).*/g, "")
    .trim()
    .replace(/[()]|\s*\n\s*/g, (found, at, text) => {
      if (found === "(" || found === ")") depth += found === "(" ? 1 : -1;
      const ends = hasStatements && depth === 0 && /[\p{L}\p{N}_.)]/u.test(text[at - 1]);
      return found.trim() || (ends ? "; " : " ");
    });
}

/**
 * @param {string} name
 * @param {string} typed
 */
function shortcodeWord(name, typed) {
  const text = /^(stepper|force|potential)$/.test(name)
    ? onOneLine(typed, name === "stepper")
    : typed.trim().replace(/\s*\n\s*/g, " ");
  return /^-?[\w.]+$/.test(text) ? text : `"${text.replaceAll('"', '\\"')}"`;
}

/**
 * @param {string} experiment
 * @param {Texts} attributes
 */
export const shortcodeText = (experiment, attributes) =>
  [
    `{{< plumbline ${experiment}`,
    ...Object.entries(attributes).map(([name, text]) => `${name}=${shortcodeWord(name, text)}`),
    ">}}",
  ].join(" ");
