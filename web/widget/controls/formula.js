// Controls for typed laws and steppers.
/** @import { Parameter } from "../../core/plumbline.js" */
/** @import { Control, MakeControl } from "./types.js" */
import { presetKeys } from "../../views/presets.js";
import { fill, h } from "../dom.js";
import { whenTyped } from "./basic.js";

/**
 * A text area over a copy of its text. The copy gives it its height, and carries the error's mark.
 * @param {Parameter} parameter
 * @param {(text: string) => void} change
 */
function editor({ name, help }, change) {
  const box = h("textarea", {
    id: `box-${name}`,
    name,
    rows: 1,
    title: help,
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  const copy = h("div", { "aria-hidden": "true" });
  /** @param {number} [at] in letters */
  function mirror(at = -1) {
    const letters = [...`${box.value} `];
    const marked = at < 0 ? [] : [h("mark", {}, letters[at] === "\n" ? " " : (letters[at] ?? " "))];
    const rest = letters.slice(letters[at] === "\n" ? at : at + 1);
    copy.replaceChildren(letters.slice(0, Math.max(at, 0)).join(""), ...marked, rest.join(""));
  }
  box.addEventListener("input", () => mirror());
  whenTyped(box, change);
  return {
    element: h("div", { class: "pl-editor" }, copy, box),
    box,
    /** @param {string} text */
    set(text) {
      if (box.value !== text) box.value = text;
      mirror();
    },
    /** @param {string} message */
    mark(message) {
      const [, line, column] = /^\S+, line (\d+), column (\d+)/.exec(message) ?? [];
      const before = box.value.split("\n").slice(0, Number(line) - 1);
      mirror(
        line ? before.reduce((sum, text) => sum + [...text].length + 1, Number(column) - 1) : -1,
      );
    },
  };
}

/** @type {MakeControl} */
export function formulaControl(parameter, change) {
  const { name, label } = parameter;
  const { element, box, set, mark } = editor(parameter, (text) => change({ [name]: text }));
  return {
    element: h("div", { class: "pl-control pl-wide" }, h("label", { for: box.id }, label), element),
    set: (texts) => set(texts[name] ?? ""),
    box,
    mark,
  };
}

/**
 * One editor for parameters of which only one may be given, such as a force and a potential.
 * @param {Parameter[]} rivals
 * @param {Parameters<MakeControl>[1]} change
 * @returns {Control}
 */
export function eitherControl(rivals, change) {
  const report = () =>
    change(
      Object.fromEntries(rivals.map(({ name }) => [name, name === which.value ? box.value : ""])),
    );
  const which = h(
    "select",
    { "aria-label": "Kind of law" },
    ...rivals.map(({ name, label, unit }) => h("option", { value: name }, `${label} (${unit})`)),
  );
  const { element, box, set, mark } = editor(rivals[0], report);
  fill(which, { onchange: report });
  fill(box, { "aria-label": rivals.map(({ label }) => label).join(" or "), title: false });
  return {
    element: h("div", { class: "pl-control pl-wide" }, which, element),
    set(texts) {
      which.value = rivals.find(({ name }) => texts[name])?.name ?? which.value;
      set(texts[which.value] ?? "");
    },
    box,
    mark,
  };
}

const ASSIGNMENT = /([\p{L}_][\p{L}\d_]*)(\s*=\s*)([-+]?[\d.]+(?:e[-+]?\d+)?)/giu;
const MOST_SLIDERS = 12;

/** @type {MakeControl} A box of "k=1 b=0.2", and a slider for each name in it. */
export function constantsControl({ name, label, help }, change) {
  const box = h("input", {
    type: "text",
    id: `box-${name}`,
    name,
    class: "pl-list",
    title: help,
    spellcheck: "false",
    autocapitalize: "off",
  });
  const sliders = h("div", { class: "pl-constants" });
  /** @type {Map<string, HTMLInputElement>} */
  let ranges = new Map();
  whenTyped(box, (text) => change({ [name]: text }));

  /** @param {string} constant */
  function slider(constant) {
    const range = h("input", { type: "range", max: 0 });
    range.addEventListener("input", () =>
      change({
        [name]: box.value.replace(ASSIGNMENT, (whole, each, sign) =>
          each === constant ? each + sign + range.value : whole,
        ),
      }),
    );
    return range;
  }

  return {
    element: h(
      "div",
      { class: "pl-control pl-wide" },
      h("label", { for: box.id }, label),
      box,
      sliders,
    ),
    box,
    set(texts) {
      if (box.value !== (texts[name] ?? "")) box.value = texts[name] ?? "";
      const values = new Map(
        Array.from(
          box.value.matchAll(ASSIGNMENT),
          (match) => /** @type {const} */ ([match[1], Number(match[3])]),
        ).slice(0, MOST_SLIDERS),
      );
      if (String([...values.keys()]) !== String([...ranges.keys()])) {
        ranges = new Map([...values.keys()].map((constant) => [constant, slider(constant)]));
        sliders.replaceChildren(
          ...Array.from(ranges, ([constant, range]) => h("label", {}, constant, range)),
        );
      }
      for (const [constant, range] of ranges) {
        const value = values.get(constant) ?? 0;
        if (range.valueAsNumber === value && range.max !== range.min && range.min !== "") continue;
        // A typed value sets the range: from zero to about three times itself.
        const step = Number(`1e${Math.floor(Math.log10(Math.abs(value) || 1)) - 2}`);
        const reach = Number((3 * (Math.abs(value) || 1)).toPrecision(1));
        fill(range, { min: value < 0 ? -reach : 0, max: value < 0 ? 0 : reach, step });
        range.value = String(value);
      }
    },
  };
}

/** @type {MakeControl} Choosing a preset fills other controls. It shows while their formulas are its own. */
export function presetControl(parameter, change, experiment) {
  const { name, label, help, choices = [] } = parameter;
  const { all, formulas } = presetKeys(experiment, parameter);
  const select = h(
    "select",
    { id: `box-${name}`, name, title: help },
    h("option", { value: "" }, "your own"),
    ...choices.map((choice) => h("option", { value: choice.name }, choice.label)),
  );
  select.addEventListener("change", () => {
    const { sets } = choices[select.selectedIndex - 1] ?? {};
    if (sets) change({ ...Object.fromEntries(all.map((key) => [key, undefined])), ...sets });
  });
  return {
    element: h("div", { class: "pl-control" }, h("label", { for: select.id }, label), select),
    set(texts) {
      select.value =
        choices.find(({ sets = {} }) => formulas.every((key) => sets[key] === texts[key]))?.name ??
        "";
    },
  };
}
