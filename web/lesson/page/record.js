// The reader's progress, in the browser's storage. docs/formats.md describes the format.

const KEY = "plumbline-progress";
const DAMAGED_KEY = "plumbline-progress-damaged";
const VERSION = 1;

/** @typedef {{ done: boolean, tries: number, answer: string }} Entry */

/** @type {(entry: any) => boolean} */
const isEntry = (entry) =>
  typeof entry?.done === "boolean" &&
  Number.isInteger(entry.tries) &&
  typeof entry.answer === "string";

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const BLOCKED =
  "This browser does not let the page save, so your progress lasts only until you leave.";
const NEWER =
  "Your saved progress comes from a newer Plumbline. It is left as it is, and what you do here is not saved.";
const DAMAGED =
  "Some saved progress could not be read. The rest is here, and the damaged record is kept aside.";

/** It tells its listeners of every "change". No failure of the storage escapes it. */
export class Record extends EventTarget {
  /** @type {Map<string, Entry>} */
  tasks = new Map();
  /** What the reader should know about the storage, or nothing. */
  trouble = "";
  #storage;
  /** @type {Map<string, Entry>} What the storage would not take. */
  #unsaved = new Map();

  /** @param {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} storage even asking may throw */
  constructor(storage) {
    super();
    this.#storage = storage;
    this.#read();
  }

  #read() {
    this.tasks = new Map();
    this.trouble = this.#unsaved.size > 0 ? BLOCKED : "";
    try {
      const text = this.#storage().getItem(KEY);
      if (text !== null) this.#take(text);
    } catch {
      this.trouble = BLOCKED;
    }
    for (const [id, entry] of this.#unsaved) this.tasks.set(id, entry);
  }

  /** @param {string} text */
  #take(text) {
    const stored = parsed(text);
    if (typeof stored?.version === "number" && stored.version > VERSION) {
      this.trouble = NEWER;
      return;
    }
    const readable = stored?.version === VERSION && stored.tasks?.constructor === Object;
    const entries = readable ? Object.entries(stored.tasks) : [];
    for (const [id, entry] of entries) if (isEntry(entry)) this.tasks.set(id, entry);
    if (readable && this.tasks.size === entries.length) return;
    this.#storage().setItem(DAMAGED_KEY, text);
    this.trouble = DAMAGED;
  }

  /** Another tab may have written. */
  reload() {
    this.#read();
    this.dispatchEvent(new Event("change"));
  }

  /**
   * A task that is done stays done, with the answer that did it.
   * @param {string} id
   * @param {string} answer
   * @param {boolean} right
   */
  note(id, answer, right) {
    this.#read(); // so that what another tab did is kept
    const before = this.tasks.get(id);
    if (before?.done && !right) return;
    const entry = { done: right, tries: (before?.tries ?? 0) + 1, answer };
    this.tasks.set(id, entry);
    this.#unsaved.set(id, entry);
    if (this.trouble !== NEWER) this.#write();
    this.reload();
  }

  #write() {
    try {
      this.#storage().setItem(
        KEY,
        JSON.stringify({ version: VERSION, tasks: Object.fromEntries(this.tasks) }),
      );
      this.#unsaved.clear();
    } catch {
      // The entry stays among the unsaved, and the next read says so.
    }
  }

  clear() {
    this.#unsaved.clear();
    try {
      for (const key of [KEY, DAMAGED_KEY]) this.#storage().removeItem(key);
    } catch {
      // A storage that is blocked holds nothing to clear.
    }
    this.reload();
  }
}
