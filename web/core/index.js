// The library's entry. Its types are in plumbline.d.ts.
import { createCore } from "./core.js";
import { Instance } from "./instance.js";

export { InputError } from "./input-error.js";

/** @param {URL} url */
async function readBytes(url) {
  if (url.protocol === "file:") {
    const files = "node:fs/promises"; // in a variable, so that bundlers for browsers leave it alone
    return (await import(files)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: the server answered ${response.status}`);
  return response.arrayBuffer();
}

/** @type {typeof import("./plumbline.js").load} */
export async function load() {
  const bytes = await readBytes(new URL("./plumbline.wasm", import.meta.url));
  return createCore(new Instance(await WebAssembly.compile(bytes)));
}
