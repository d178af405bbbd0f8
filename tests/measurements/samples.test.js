// The sample files, against the values that they were made with.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../web/core/index.js";
import { read, sampleBytes, truths } from "./reading.js";

const core = await load();

for (const [name, truth] of Object.entries(truths)) {
  test(`${name} gives its true values with no options`, () => {
    const { numbers, notes } = core.run("fit", read(sampleBytes(name)).parameters);
    assert.ok(Math.abs(numbers["small-angle-period"] / truth["small-angle-period"] - 1) < 1e-3);
    for (const [id, value] of Object.entries(truth)) {
      const miss = Math.abs(numbers[id] - value) / numbers[`${id}-uncertainty`];
      assert.ok(miss < 3, `${id} is ${miss} uncertainties off`);
    }
    assert.ok(numbers["rows-used"] >= 495);
    assert.deepEqual(
      notes.filter(({ id }) => id !== "pivot" && id !== "axis"),
      [],
    );
  });

  test(`${name} reads the same in other encodings and with other line ends`, () => {
    const text = sampleBytes(name).toString().replace("\ufeff", "");
    const wide = (start) => Buffer.from(start + text, "utf16le");
    for (const [form, content] of Object.entries({
      "UTF-8 with a mark": `\ufeff${text}`,
      "UTF-16LE": wide("\ufeff"),
      "UTF-16BE": wide("\ufeff").swap16(),
      "UTF-16 without a mark": wide(""),
      "Windows-1252": Buffer.from(text, "latin1"),
      CR: text.replace(/\r?\n/g, "\r"),
      "CR CR LF": text.replace(/\r?\n/g, "\r\r\n"),
      "empty lines": text.replace(/\r?\n/g, "\n\n"),
      "no last line end": text.trimEnd(),
      "padded by a logger": `${text}\0\0\0\0`,
    })) {
      assert.deepEqual(read(content).parameters, read(text).parameters, form);
    }
  });
}
