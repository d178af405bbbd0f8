// Loading a lab file by choosing, dropping or pasting it, and showing how it was read.
/** @import { Experiment, Values } from "../../core/plumbline.js" */
/** @import { LabTable } from "../../measurements/table.js" */
/** @import { Change, Texts } from "./types.js" */
import { messageOf } from "../../core/input-error.js";
import { AXES, SIGNALS } from "../../measurements/columns.js";
import { checkSize, textOf } from "../../measurements/decode.js";
import { recordingOf } from "../../measurements/recording.js";
import { readTable } from "../../measurements/table.js";
import { button, h } from "../dom.js";

const UNITS = ["time-unit", "angle-unit"];
/** These describe one file, and mean nothing for the next. */
export const FILE_PARAMETERS = ["time", ...SIGNALS, ...UNITS, "window-start", "window-end"];

export class RecordingControl {
  #picker = h("input", { type: "file", hidden: true });
  #pasted = h("textarea", {
    rows: 1,
    placeholder: "or paste the rows here",
    "aria-label": "Paste a recording",
  });
  #account = h("p", { class: "pl-about", role: "status" });
  #choosers = h("div", { class: "pl-choosers" });
  #forget = button("Back to the sample", () => this.#use(...this.#authors), { hidden: true });
  element = h(
    "div",
    { class: "pl-control pl-wide pl-recording" },
    h("p", {}, "Your recording: choose a file, or drop it on this figure"),
    // The browser's own button would say "No file chosen" beside a file that was dropped.
    button("Choose a file", () => this.#picker.click()),
    this.#picker,
    this.#pasted,
    this.#account,
    this.#choosers,
    this.#forget,
  );

  /** @type {LabTable | undefined} */
  #table;
  /** @type {[LabTable | undefined, string]} With no table, the core makes its own sample. */
  #authors = [undefined, ""];
  name = "";
  fromReader = false;
  /** @type {Map<string, HTMLSelectElement>} */
  #selects = new Map();
  #experiment;
  #change;
  #onFile;
  #complain;

  /**
   * @param {Experiment} experiment
   * @param {Change} change
   * @param {() => void} onFile
   * @param {(message: string) => void} complain
   */
  constructor(experiment, change, onFile, complain) {
    this.#experiment = experiment;
    this.#change = change;
    this.#onFile = onFile;
    this.#complain = complain;
    this.#picker.addEventListener("change", () => this.#open(this.#picker.files?.[0]));
    this.#pasted.addEventListener("change", () =>
      this.#read(() => this.#pasted.value, "The pasted rows"),
    );
    this.#pasted.addEventListener("paste", (event) => {
      event.preventDefault(); // a million rows would choke the box
      this.#read(() => event.clipboardData?.getData("text") ?? "", "The pasted rows");
    });
  }

  /** @param {HTMLElement} target */
  acceptDropsOn(target) {
    target.addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    target.addEventListener("drop", (event) => {
      if (event.dataTransfer?.files[0]) event.preventDefault();
      this.#open(event.dataTransfer?.files[0]);
    });
  }

  /** @param {File | undefined} file */
  async #open(file) {
    if (!file) return;
    try {
      checkSize(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      this.#read(() => textOf(bytes), file.name);
    } catch (error) {
      this.#complain(`${file.name}: ${messageOf(error)}`);
    }
    this.#picker.value = ""; // so that the same file can be chosen again once it is mended
  }

  /**
   * A file that cannot be read leaves the last one in place.
   * @param {() => string} text
   * @param {string} name
   */
  #read(text, name) {
    try {
      this.#use(readTable(text()), name);
    } catch (error) {
      this.#complain(`${name}: ${messageOf(error)}`);
    }
  }

  /** @type {(table: LabTable | undefined, name: string) => void} */
  #use(table, name) {
    this.#load(table, name);
    this.#onFile();
  }

  /** Gives it the page's own recording. @type {(text: string, name: string) => void} */
  author(text, name) {
    this.#authors = [readTable(text), name];
    this.#load(...this.#authors);
  }

  /**
   * @param {LabTable | undefined} table
   * @param {string} name
   */
  #load(table, name) {
    this.#table = table;
    this.name = name;
    this.fromReader = table !== this.#authors[0];
    this.#forget.hidden = !this.fromReader;
    this.#account.textContent = "";
    this.#selects.clear();
    const columns =
      table?.columns.map(({ place, heading }) => ({
        name: String(place),
        label: `${place} ${heading.slice(0, 60)}`,
      })) ?? [];
    const offered = table
      ? this.#experiment.parameters.filter(
          (each) => each.kind === "data" || UNITS.includes(each.name),
        )
      : [];
    this.#choosers.replaceChildren(
      ...offered.map(({ name: key, label, choices = columns }) => {
        const select = h(
          "select",
          { name: key },
          h("option", { value: "" }, "–"),
          ...choices.map((choice) => h("option", { value: choice.name }, choice.label)),
        );
        select.addEventListener("change", () => this.#choose(key));
        this.#selects.set(key, select);
        return h("label", {}, label, select);
      }),
    );
  }

  /** Choosing one kind of signal drops the others. Its units are then read afresh. @param {string} key */
  #choose(key) {
    const valueIn = (/** @type {string} */ name) => this.#selects.get(name)?.value || undefined;
    const kin = [["angle"], ["x", "y"], AXES].find((group) => group.includes(key));
    const signals = kin
      ? SIGNALS.map((name) => [name, kin.includes(name) ? valueIn(name) : undefined])
      : [];
    this.#change({
      ...Object.fromEntries(signals),
      ...(kin && { "angle-unit": undefined }),
      ...(key === "time" && { "time-unit": undefined }),
      [key]: valueIn(key),
    });
  }

  /**
   * The parameters for the core, with the file's columns as data. Throws if they cannot be chosen.
   * @param {Texts} texts
   * @returns {Values}
   */
  parametersFor(texts) {
    if (!this.#table) return texts;
    this.#account.textContent = `${this.name}: choose the columns and units.`;
    for (const [name, select] of this.#selects) select.value = texts[name] ?? "";
    const { parameters, chosen, account } = recordingOf(this.#table, texts);
    this.#account.textContent = `${this.name}. ${account.join(" ")}`;
    for (const [name, select] of this.#selects) select.value = chosen[name] ?? "";
    return parameters;
  }
}
