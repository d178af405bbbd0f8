import { InputError } from "../../web/core/index.js";

/** `{ result }` or `{ refusal }` with its message. Any other error is thrown on. */
export function outcomeOf(core, experiment, values) {
  try {
    return { result: core.run(experiment, values) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
