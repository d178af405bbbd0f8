// Tests wait for a condition and never for a time, so a busy machine only makes them slower.
import { setTimeout as pause } from "node:timers/promises";

export const PATIENCE = 60_000; // ms

/** Repeats a check until it stops throwing, and returns its value. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(25);
    }
  }
}

/** Waits until the page has laid out and painted, and its observers have had their turn. */
export const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
