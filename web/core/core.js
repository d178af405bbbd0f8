// The library's one object: the descriptors, and the ways to run them.
/** @import { Instance } from "./instance.js" */
/** @import { Core, Experiment, RunOptions, Values } from "./plumbline.js" */
import { Job } from "./job.js";
import { Simulation } from "./simulation.js";

/**
 * @param {Instance} instance
 * @returns {Core}
 */
export function createCore(instance) {
  const address = instance.c.plumb_describe();
  const descriptors = JSON.parse(instance.readText(address));
  instance.c.free(address);

  /**
   * @template T
   * @param {(job: Job) => T} use
   * @returns {(experiment: string, parameters?: Values) => T}
   */
  const withJob =
    (use) =>
    (experiment, parameters = {}) => {
      const job = new Job(instance, experiment, parameters);
      try {
        return use(job);
      } finally {
        job.dispose();
      }
    };

  return {
    ...descriptors,
    run: withJob((job) => job.run()),
    cost: withJob((job) => job.cost),
    /** @type {(experiment: string, parameters?: Values, options?: RunOptions) => unknown} */
    async runAsync(experiment, parameters = {}, options = {}) {
      const job = new Job(instance, experiment, parameters);
      try {
        return await job.runAsync(options);
      } finally {
        job.dispose();
      }
    },
    /** @type {(model: string, parameters?: Values) => unknown} */
    simulate: (model, parameters = {}) => new Simulation(instance, model, parameters),
  };
}

/**
 * @param {Core} core
 * @param {string} name
 */
export function experimentNamed(core, name) {
  const experiment = core.experiments.find((each) => each.name === name);
  if (!experiment) core.cost(name); // throws the core's own message, with its suggestion
  return /** @type {Experiment} */ (experiment);
}
