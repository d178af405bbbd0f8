// TeX becomes MathML here, not in the browser.
import temml from "temml";

/**
 * Formulas that stand side by side are set apart, so that a phone can put one under the other.
 * @param {string} source
 * @param {boolean} displayMode
 */
export function mathsHtml(source, displayMode) {
  const options = { displayMode, throwOnError: true };
  if (!displayMode) return temml.renderToString(source, { ...options, wrap: "tex" });
  const parts = source
    .split("\\qquad")
    .map((part) => temml.renderToString(part, { ...options, wrap: "none" }));
  return `<div class="formula" tabindex="0">${parts.join("")}</div>\n`;
}

/** A browser would start a line with the comma that follows a formula. @param {string} html */
export const withPunctuationTied = (html) =>
  html.replace(/(<math\b.*?<\/math>)([,.;:?)]*)/gs, (whole, _, marks) =>
    marks ? `<span class="unbroken">${whole}</span>` : whole,
  );
