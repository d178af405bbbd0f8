// The lesson's script: the widgets, the exercises and the progress record.
import "../../widget/index.js";
import { enliven } from "./exercises.js";
import { showProgress } from "./progress-panel.js";
import { Record } from "./record.js";

const LONGEST_FONT_WAIT = 3000; // ms; a browser hides text for as long by itself

document.documentElement.classList.add("scripted", "awaiting-fonts");

/** Lines that are set before their fonts have come would break anew, and move all that follows. */
function showWithFonts() {
  const show = () => document.documentElement.classList.remove("awaiting-fonts");
  document.body.getBoundingClientRect(); // a layout asks for the fonts that it needs
  document.fonts.ready.then(show);
  setTimeout(show, LONGEST_FONT_WAIT);
}

/** Marks the section being read in the table of contents. */
function markSection() {
  const heading = [...document.querySelectorAll("h2")].findLast((each) => {
    const { top, height } = each.getBoundingClientRect();
    return height > 0 && top < 0.4 * innerHeight;
  });
  for (const link of document.querySelectorAll(".contents ol ol a")) {
    link.classList.toggle("here", link.getAttribute("href") === `#${heading?.id}`);
  }
}

addEventListener("DOMContentLoaded", () => {
  showWithFonts();
  const record = new Record(() => localStorage);
  addEventListener("storage", () => record.reload());
  for (const form of document.querySelectorAll("form")) enliven(form, record);
  for (const panel of document.querySelectorAll(".progress")) showProgress(panel, record);
  addEventListener("scroll", markSection, { passive: true });
});

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  const closed = [...document.querySelectorAll("details")].filter(({ open }) => !open);
  for (const fold of closed) fold.open = true;
  addEventListener("afterprint", () => closed.map((fold) => fold.removeAttribute("open")), {
    once: true,
  });
});
