// The forms in which the reader answers.
/** @import { Record } from "./record.js" */
import { messageOf } from "../../core/input-error.js";
import { runtime } from "../../widget/runtime.js";
import { judge } from "./checking.js";

/**
 * @param {HTMLFormElement} form
 * @param {Record} record
 */
export function enliven(form, record) {
  const id = String(form.dataset.task);
  const field = /** @type {{ value: string }} */ (form.elements.namedItem("answer"));
  const verdict = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
  let known = false;

  /** @type {(text: string, mark?: string) => void} */
  function say(text, mark = "") {
    verdict.textContent = text;
    verdict.className = mark;
  }

  function showRecord() {
    const entry = record.tasks.get(id);
    if (entry && field.value === "") field.value = entry.answer;
    if (entry?.done && verdict.className !== "right") say("Done.", "right");
    if (!entry && known) {
      form.reset();
      say("");
    }
    known = Boolean(entry);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      const { right, reason } = judge(
        runtime().core,
        JSON.parse(String(form.dataset.check)),
        field.value,
      );
      record.note(id, field.value, right);
      say(`${right ? "Right." : "Not yet."} ${reason}`, right ? "right" : "wrong");
    } catch (error) {
      say(messageOf(error), "wrong");
    }
  });
  record.addEventListener("change", showRecord);
  showRecord();
}
