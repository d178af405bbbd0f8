// The core for a bundle that carries its own wasm. It starts without waiting, so that a widget has
// its full size before the page is first painted.
import { inflateSync } from "fflate";
import { createCore } from "./core.js";
import { Instance } from "./instance.js";

/** @param {string} base64 of the deflated module */
export function unpackCore(base64) {
  const deflated = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const module = new WebAssembly.Module(/** @type {BufferSource} */ (inflateSync(deflated)));
  return { module, core: createCore(new Instance(module)) };
}
