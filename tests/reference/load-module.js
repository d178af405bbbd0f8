import { readFile } from "node:fs/promises";
import { createCore } from "../../web/core/core.js";
import { Instance } from "../../web/core/instance.js";

const checkedIn = new URL("../../web/core/plumbline.wasm", import.meta.url);

/** Like load(), but from any build, and with the instance, whose memory and exports tests read. */
export async function loadModule(path = checkedIn) {
  const instance = new Instance(await WebAssembly.compile(await readFile(path)));
  return { instance, core: createCore(instance) };
}
