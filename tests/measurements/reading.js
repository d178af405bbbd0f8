// Reads and fits a lab file as the command and the widget do.
import { readFileSync } from "node:fs";
import { textOf } from "../../web/measurements/decode.js";
import { recordingOf } from "../../web/measurements/recording.js";
import { readTable } from "../../web/measurements/table.js";

export const sampleBytes = (name) => readFileSync(new URL(`files/${name}`, import.meta.url));
export const truths = JSON.parse(sampleBytes("truth.json")).files;

/** @param {string | Uint8Array} content */
export const read = (content, choices = {}) =>
  recordingOf(readTable(textOf(Buffer.from(content))), choices);
