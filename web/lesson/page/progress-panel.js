// The panel at the end of a page: what is done, what to do next, and a way to forget it all.
/** @import { Record } from "./record.js" */
/** @import { Chapter } from "./suggestion.js" */
import { button, h } from "../../widget/dom.js";
import { suggestion } from "./suggestion.js";

/**
 * @param {Element} panel
 * @param {Record} record
 */
export function showProgress(panel, record) {
  /** @type {Chapter[]} */
  const chapters = JSON.parse(String(document.body.dataset.chapters));
  const here = String(panel.getAttribute("data-page"));
  const tasks = chapters.find(({ slug }) => slug === here)?.tasks;
  const counted = tasks ?? chapters.flatMap((chapter) => chapter.tasks);
  const [count, next] = [h("p"), h("p")];
  const trouble = h("p", { class: "trouble", role: "status" });
  const clear = button("Clear my progress", () => record.clear());
  panel.append(h("p", { class: "label" }, "Your progress"), count, next, trouble, clear);

  function show() {
    const done = counted.filter(({ id }) => record.tasks.get(id)?.done).length;
    count.textContent = `${done} of ${counted.length} questions ${tasks ? "in this chapter" : "in the lesson"} answered. The record stays in this browser.`;
    const { slug, id, action, reason } = suggestion(chapters, here, record.tasks);
    const fragment = `#${id ?? `page-${slug}`}`;
    const href = document.getElementById(`page-${slug}`) ? fragment : `${slug}.html${fragment}`;
    next.replaceChildren(h("a", { href }, action), `, because ${reason}.`);
    trouble.textContent = record.trouble;
  }
  record.addEventListener("change", show);
  show();
}
