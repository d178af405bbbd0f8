// Taking things away from a widget: files, a link, a shortcode.
/** @import { View } from "../views/types.js" */
import { viewCsv } from "../views/csv.js";
import { svgSheet } from "../views/drawing/svg.js";
import { button, h } from "./dom.js";

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @typedef {object} Subject
 * @property {string} experiment
 * @property {boolean} adjustable whether it has any controls
 * @property {() => View | undefined} stillView
 * @property {() => View | undefined} wholeView
 * @property {() => string} caveat what to add when a link or a shortcode is copied
 * @property {() => string} link
 * @property {() => string} shortcode
 * @property {() => void} present
 * @property {() => void} reset
 */

/** @param {Subject} subject */
export function toolbar(subject) {
  const message = h("output");
  const byHand = h("input", {
    type: "text",
    readonly: true,
    hidden: true,
    "aria-label": "Text to copy",
  });
  /** @param {string} text */
  function say(text) {
    message.textContent = text;
    setTimeout(() => message.textContent === text && message.replaceChildren(), 4000);
  }

  /** @type {(what: string, text: string) => Promise<void>} */
  async function copy(what, text) {
    byHand.value = text;
    try {
      await navigator.clipboard.writeText(text);
      say(`${what} copied.${subject.caveat()}`);
    } catch {
      byHand.hidden = false;
      byHand.select();
      say("Copy it from the box.");
    }
  }

  function saveCsv() {
    const view = subject.stillView();
    if (!view) return say("Run it first.");
    // The mark tells spreadsheets that the file is UTF-8.
    download(`${subject.experiment}.csv`, "text/csv", `\ufeff${viewCsv(view)}`);
  }

  function saveSvg() {
    const shown = subject.stillView()?.charts;
    const charts = shown?.length ? shown : subject.wholeView()?.charts;
    if (!charts?.length) return say(shown ? "There is no chart to save." : "Run it first.");
    download(`${subject.experiment}.svg`, "image/svg+xml", svgSheet(charts));
  }

  return h(
    "div",
    { class: "pl-toolbar" },
    message,
    subject.adjustable &&
      button("Defaults", subject.reset, { title: "Undo every change to the controls" }),
    button("CSV", saveCsv, { "aria-label": "Download CSV" }),
    button("SVG", saveSvg, { "aria-label": "Download SVG" }),
    button("Link", () => copy("Link", subject.link()), { "aria-label": "Copy link" }),
    button("Shortcode", () => copy("Shortcode", subject.shortcode()), {
      "aria-label": "Copy shortcode",
    }),
    button("Present", subject.present),
    byHand,
  );
}
