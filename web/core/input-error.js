/** A bad name or value. The message names the parameter, the value and what is allowed. */
export class InputError extends Error {
  /** @override */
  name = "InputError";
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
