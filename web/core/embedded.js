// The core for a bundle that carries its own wasm. It starts without waiting, so that a widget has
// its full size before the page is first painted.
import { inflateSync } from "fflate";
import { createCore, withJob } from "./core.js";
import { Instance } from "./instance.js";

/** @param {string} base64 of the deflated module */
export function unpackCore(base64) {
  const deflated = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const module = new WebAssembly.Module(/** @type {BufferSource} */ (inflateSync(deflated)));
  const instance = new Instance(module);
  const core = createCore(instance);
  /**
   * The planned cost of a run, with its result if it really ends within the budget of steps.
   * @param {string} experiment
   * @param {import("./plumbline.js").Values} parameters
   * @param {number} budget
   */
  const attempt = (experiment, parameters, budget) =>
    withJob(instance, core.experiments, (job) => ({
      cost: job.cost,
      result: job.runWithin(budget),
    }))(experiment, parameters);
  return { module, core, attempt };
}
