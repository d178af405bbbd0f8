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
 * A shortcode is one line, so comments go, and the statements of a stepper get semicolons.
 * @param {string} name
 * @param {string} typed
 */
function shortcodeWord(name, typed) {
  const text = typed.includes("\n")
    ? typed.replace(/(#|\/\/).*/g, "").replace(/(?<=[-+*/^(,=])\s*\n|\n(?=\s*\))/g, " ")
    : typed;
  if (/^-?[\w.]+$/.test(text)) return text;
  return `"${text
    .trim()
    .replace(/\s*\n\s*/g, name === "stepper" ? "; " : " ")
    .replaceAll('"', '\\"')}"`;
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
