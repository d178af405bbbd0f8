// HTML and SVG as text. Whatever is put into a template is escaped, unless it is itself markup.

export class Markup {
  /** @param {string} text known to be safe */
  constructor(text) {
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

/** @param {string} text */
export const escaped = (text) =>
  text
    .replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`)
    .replace(/[^\t\n\r\u0020-\ufffd]/g, "\ufffd"); // XML has no way to write the other controls

/** @typedef {Markup | string | number | false | null | undefined} Piece */

/** @type {(piece: Piece | Piece[]) => string} */
function written(piece) {
  if (Array.isArray(piece)) return piece.map(written).join("");
  if (piece instanceof Markup) return piece.text;
  return piece === false || piece === null || piece === undefined ? "" : escaped(String(piece));
}

/**
 * Line breaks in the template, with the indent after them, are left out.
 * @param {TemplateStringsArray} texts
 * @param {(Piece | Piece[])[]} pieces
 */
export const markup = (texts, ...pieces) =>
  new Markup(texts.map((text, i) => text.replace(/\n\s*/g, "") + written(pieces[i])).join(""));
