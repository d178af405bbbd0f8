// A widget on the whole screen, with its result hidden until the class has made its prediction.
import { button, h } from "./dom.js";

const USUAL_WIDTH = 900; // a layout this wide is blown up to the screen

export class Presenter {
  #question = h("p");
  #veilButton = button("", () => this.#veil(!this.#root.classList.contains("pl-veiled")), {
    class: "pl-main",
  });
  #lectern = h(
    "div",
    { class: "pl-lectern" },
    this.#question,
    this.#veilButton,
    button("Close", () => this.#dialog.close()),
  );
  #dialog = h("dialog", { "aria-label": "Presenter view", onclose: () => this.#close() });
  #root;
  #frame;
  #host;
  #onChange;
  #ownsFullScreen = false;

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} frame
   * @param {HTMLElement} root
   * @param {(hidden: boolean) => void} onChange called when the view opens, closes, hides or reveals
   */
  constructor(host, frame, root, onChange) {
    this.#host = host;
    this.#frame = frame;
    this.#root = root;
    this.#onChange = onChange;
  }

  /** The screen and how far to magnify on it, or null while closed. */
  get room() {
    if (!this.#dialog.open) return null;
    const { clientWidth: width, clientHeight: height } = this.#dialog;
    return { width, height, scale: Math.max(1, width / USUAL_WIDTH) };
  }

  /** Escape leaves full screen without telling the dialog. */
  #onFullScreenChange = () => {
    if (!document.fullscreenElement) this.#dialog.close();
  };

  async open() {
    if (this.#dialog.open) return;
    // Full screen comes first: whatever enters the top layer last is seen on top.
    if (!document.fullscreenElement) {
      await document.documentElement.requestFullscreen?.().catch(() => {}); // the window will do
      this.#ownsFullScreen = Boolean(document.fullscreenElement);
    }
    if (this.#ownsFullScreen)
      document.addEventListener("fullscreenchange", this.#onFullScreenChange);
    this.#question.textContent =
      this.#host.getAttribute("question") ?? "What do you expect to see?";
    this.#dialog.style.background = getComputedStyle(this.#root).backgroundColor;
    this.#host.style.minHeight = `${this.#host.offsetHeight}px`; // the page behind keeps its place
    this.#frame.replaceWith(this.#dialog);
    this.#dialog.append(this.#frame);
    this.#root.prepend(this.#lectern);
    this.#dialog.showModal();
    this.#veil(true);
    this.#veilButton.focus();
  }

  /** @param {boolean} hidden */
  #veil(hidden) {
    this.#root.classList.toggle("pl-veiled", hidden);
    this.#veilButton.textContent = hidden ? "Reveal" : "Hide";
    this.#onChange(hidden);
  }

  #close() {
    document.removeEventListener("fullscreenchange", this.#onFullScreenChange);
    if (this.#ownsFullScreen && document.fullscreenElement)
      document.exitFullscreen().catch(() => {});
    this.#ownsFullScreen = false;
    this.#lectern.remove();
    this.#dialog.replaceWith(this.#frame);
    this.#host.style.minHeight = "";
    this.#veil(false);
    /** @type {HTMLElement | null} */ (
      this.#root.querySelector(".pl-toolbar button:last-of-type")
    )?.focus();
  }

  dispose() {
    this.#dialog.close();
  }
}
