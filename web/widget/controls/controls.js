// A native, labelled control for each kind of parameter. Controls hold text; the core judges it.
/** @import { Parameter } from "../core/plumbline.js" */
import { namesIn } from "../views/view.js";
import { fill, h } from "./dom.js";
import { sliderStops } from "./slider-stops.js";

/** @typedef {{ element: HTMLElement, set: (text: string) => void, box?: HTMLElement }} Control */
/** @typedef {(parameter: Parameter, change: (text: string) => void) => Control} MakeControl */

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
function textControl(parameter, change) {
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
  whenTyped(box, change);
  const dragged = parameter.slider && !isList ? slider(parameter, change) : undefined;
  const unitLabel = h("span", { class: "pl-unit", id: `unit-${name}` }, unit);
  const parts = isList ? [unitLabel, box] : [box, unitLabel, dragged?.range];
  return {
    element: h("div", { class: "pl-control" }, h("label", { for: box.id }, label), ...parts),
    box,
    set(text) {
      if (box.value !== text) box.value = text;
      dragged?.set(text);
    },
  };
}

/** @type {MakeControl} */
function choiceControl({ name, label, help, choices = [] }, change) {
  const options = choices.map((choice) => h("option", { value: choice.name }, choice.label));
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { id: `box-${name}`, name, title: help, onchange: () => change(select.value) },
    ...options,
  );
  return {
    element: h("div", { class: "pl-control" }, h("label", { for: select.id }, label), select),
    set(text) {
      select.value = text.trim();
    },
  };
}

/** @type {MakeControl} */
function choicesControl({ name, label, choices = [] }, change) {
  const boxes = choices.map((choice) => h("input", { type: "checkbox", name, value: choice.name }));
  const onchange = () => change(boxes.flatMap((box) => (box.checked ? [box.value] : [])).join(" "));
  const labels = boxes.map((box, i) => h("label", {}, box, choices[i].label));
  return {
    element: h(
      "fieldset",
      { class: "pl-control pl-wide", onchange },
      h("legend", {}, label),
      ...labels,
    ),
    set(text) {
      for (const box of boxes) box.checked = namesIn(text).includes(box.value);
    },
  };
}

/** @type {Partial<Record<Parameter["kind"], MakeControl>>} */
const MAKERS = { choice: choiceControl, "choice-list": choicesControl };

export class Controls {
  element = h("div", { class: "pl-controls" });
  /** @type {Map<Parameter, Control>} */
  #controls = new Map();

  /**
   * @param {Parameter[]} parameters
   * @param {(name: string, text: string) => void} change
   */
  constructor(parameters, change) {
    for (const parameter of parameters) {
      const control = (MAKERS[parameter.kind] ?? textControl)(parameter, (text) =>
        change(parameter.name, text),
      );
      this.#controls.set(parameter, control);
      this.element.append(control.element);
    }
  }

  /** @param {Record<string, string>} texts parameters that are not here show their defaults */
  set(texts) {
    for (const [{ name, default: preset }, control] of this.#controls) {
      control.set(texts[name] ?? preset ?? "");
    }
  }

  /** Marks the box that a message from the core is about. @param {string} message */
  blame(message) {
    for (const [{ name }, { box }] of this.#controls) {
      const blamed = new RegExp(`^(entry \\d+ of )?${name}[ ,]`).test(message);
      if (box)
        fill(box, { "aria-invalid": blamed && "true", "aria-errormessage": blamed && "error" });
    }
  }
}
