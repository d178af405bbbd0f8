// The width of text where there is no font to ask, from Helvetica's proportions.

/**
 * @param {string} text
 * @param {number} size of the font, in pixels
 */
export function textWidth(text, size) {
  let ems = 0;
  for (const letter of text) {
    if (" \u00a0.,:;'′!|/ijlftI".includes(letter)) ems += 0.27;
    else if ("()[]-r°⁰¹²³⁴⁵⁶⁷⁸⁹⁻₀".includes(letter)) ems += 0.36;
    else if ("mwMW%".includes(letter)) ems += 0.83;
    else ems += letter >= "A" && letter <= "Z" ? 0.68 : 0.555;
  }
  return ems * size;
}
