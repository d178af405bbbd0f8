// A native, labelled control for each kind of parameter. Controls hold text; the core judges it.
/** @import { Experiment, Parameter } from "../../core/plumbline.js" */
/** @import { Change, Control, MakeControl, Texts } from "./types.js" */
import { isPreset } from "../../views/presets.js";
import { fill, h } from "../dom.js";
import { choiceControl, choicesControl, textControl } from "./basic.js";
import { constantsControl, eitherControl, formulaControl, presetControl } from "./formula.js";
import { frameRecorder } from "./frames.js";

/** @type {Partial<Record<Parameter["kind"], MakeControl>>} */
const MAKERS = {
  choice: choiceControl,
  "choice-list": choicesControl,
  formula: formulaControl,
  constants: constantsControl,
};

const LAWS = ["force", "potential"];

export class Controls {
  element = h("div", { class: "pl-controls" });
  /** @type {Map<Control, string[]>} With the names of the parameters that each holds. */
  #controls = new Map();
  #defaults;

  /**
   * @param {Experiment} experiment
   * @param {Parameter[]} parameters
   * @param {Change} change
   */
  constructor(experiment, parameters, change) {
    this.#defaults = Object.fromEntries(
      parameters.flatMap(({ name, default: text }) => (text === null ? [] : [[name, text]])),
    );
    const laws = parameters.filter(({ name }) => LAWS.includes(name));
    for (const parameter of parameters.filter((each) => each !== laws[1] && each.kind !== "data")) {
      const shared = parameter === laws[0] && laws.length > 1;
      const make = isPreset(parameter) ? presetControl : (MAKERS[parameter.kind] ?? textControl);
      const control = shared ? eitherControl(laws, change) : make(parameter, change, experiment);
      if (parameter.name === "step-list" && parameter.unit === "s")
        control.element.append(frameRecorder(change));
      this.#controls.set(control, shared ? LAWS : [parameter.name]);
      this.element.append(control.element);
    }
  }

  /** @param {Texts} texts parameters that are not here show their defaults */
  set(texts) {
    for (const control of this.#controls.keys()) control.set({ ...this.#defaults, ...texts });
  }

  /** Marks the box that a message from the core is about. @param {string} message */
  blame(message) {
    for (const [{ box, mark }, names] of this.#controls) {
      const blamed = new RegExp(`^((entry|point) \\d+ of )?(${names.join("|")})[ ,]`).test(message);
      if (box)
        fill(box, { "aria-invalid": blamed && "true", "aria-errormessage": blamed && "error" });
      mark?.(blamed ? message : "");
    }
  }
}
