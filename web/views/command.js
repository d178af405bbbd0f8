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

/** @param {string} text */
function shortcodeWord(text) {
  if (/^-?[\w.]+$/.test(text)) return text;
  return `"${text
    .trim()
    .replace(/\s*\n\s*/g, "; ")
    .replaceAll('"', '\\"')}"`;
}

/**
 * @param {string} experiment
 * @param {Texts} attributes
 */
export const shortcodeText = (experiment, attributes) =>
  [
    `{{< plumbline ${experiment}`,
    ...Object.entries(attributes).map(([name, text]) => `${name}=${shortcodeWord(text)}`),
    ">}}",
  ].join(" ");
