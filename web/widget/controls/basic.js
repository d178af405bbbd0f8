// Controls for numbers, lists and choices.
/** @import { Parameter } from "../../core/plumbline.js" */
/** @import { MakeControl } from "./types.js" */
import { namesIn } from "../../views/view.js";
import { fill, h } from "../dom.js";
import { sliderStops } from "./slider-stops.js";

const TYPING_PAUSE = 450; // ms

/**
 * Reports the text of a box on Enter, on leaving it, and after a pause in the typing.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {(text: string) => void} change
 */
export function whenTyped(box, change) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pause;
  const report = () => {
    clearTimeout(pause);
    change(box.value);
  };
  box.addEventListener("change", report);
  box.addEventListener("input", () => {
    clearTimeout(pause);
    if (box.value.trim() !== "") pause = setTimeout(report, TYPING_PAUSE);
  });
}

/**
 * @param {Parameter} parameter
 * @param {(text: string) => void} change
 */
function slider(parameter, change) {
  const stops = sliderStops(parameter);
  /** @type {HTMLInputElement} */
  const range = h("input", {
    type: "range",
    ...stops.attributes,
    "aria-label": `${parameter.label}, slider`,
    oninput: () => change(String(stops.valueAt(range.valueAsNumber))),
  });
  /** @param {string} text */
  function set(text) {
    if (text.trim() === "" || !Number.isFinite(Number(text))) return;
    range.value = String(stops.positionOf(Number(text)));
    fill(range, { "aria-valuetext": `${text} ${parameter.unit}`.trim() });
  }
  return { range, set };
}

/** @type {MakeControl} */
export function textControl(parameter, change) {
  const { name, label, unit, help, kind, min = -1 } = parameter;
  const isList = kind !== "number" && kind !== "integer";
  const box = h("input", {
    type: "text",
    id: `box-${name}`,
    name,
    class: isList && "pl-list",
    inputmode: !isList && min >= 0 && "decimal", // some keypads for decimals have no minus
    placeholder: parameter.default === null && "auto",
    autocomplete: "off",
    spellcheck: "false",
    title: help,
    "aria-describedby": `unit-${name}`,
  });
  /** @param {string} text */
  const report = (text) => change({ [name]: text });
  whenTyped(box, report);
  const dragged = parameter.slider && !isList ? slider(parameter, report) : undefined;
  const unitLabel = h("span", { class: "pl-unit", id: `unit-${name}` }, unit);
  const parts = isList ? [unitLabel, box] : [box, unitLabel, dragged?.range];
  return {
    element: h("div", { class: "pl-control" }, h("label", { for: box.id }, label), ...parts),
    box,
    set({ [name]: text = "" }) {
      if (box.value !== text) box.value = text;
      dragged?.set(text);
    },
  };
}

/** @type {MakeControl} */
export function choiceControl({ name, label, help, choices = [], default: preset }, change) {
  const all = preset === null ? [{ name: "", label: "auto" }, ...choices] : choices;
  const options = all.map((choice) => h("option", { value: choice.name }, choice.label));
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { id: `box-${name}`, name, title: help, onchange: () => change({ [name]: select.value }) },
    ...options,
  );
  return {
    element: h("div", { class: "pl-control" }, h("label", { for: select.id }, label), select),
    set({ [name]: text = "" }) {
      select.value = text.trim();
    },
  };
}

/** @type {MakeControl} */
export function choicesControl({ name, label, choices = [] }, change) {
  const boxes = choices.map((choice) => h("input", { type: "checkbox", name, value: choice.name }));
  const onchange = () =>
    change({ [name]: boxes.flatMap((box) => (box.checked ? [box.value] : [])).join(" ") });
  const labels = boxes.map((box, i) => h("label", {}, box, choices[i].label));
  return {
    element: h(
      "fieldset",
      { class: "pl-control pl-wide", onchange },
      h("legend", {}, label),
      ...labels,
    ),
    set({ [name]: text = "" }) {
      for (const box of boxes) box.checked = namesIn(text).includes(box.value);
    },
  };
}
