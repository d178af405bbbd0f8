// ./build.sh bench [NAME...] runs the files NAME.bench.js of this folder, or all of them.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { load } from "../../web/core/index.js";
import { measure } from "./measure.js";

const SUFFIX = ".bench.js";
const known = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`there is no benchmark "${unknown}"; there are: ${known.join(", ")}`);
  process.exit(2);
}

const core = await load();
const rows = [
  ["benchmark", "ns a step", "baseline", "times as fast", "range", "target", "verdict"],
];
for (const name of names) {
  const { comparisons } = await import(`./${name}${SUFFIX}`);
  for (const comparison of comparisons(core)) {
    const { subject, baseline, ratio, lowest, highest } = await measure(comparison);
    const met = ratio >= comparison.target;
    if (!met) process.exitCode = 1;
    rows.push([
      `${name}: ${comparison.name}`,
      subject.toFixed(1),
      baseline.toFixed(1),
      ratio.toFixed(2),
      `${lowest.toFixed(2)} to ${highest.toFixed(2)}`,
      String(comparison.target),
      met ? "met" : "MISSED",
    ]);
  }
}

console.log(`Node ${process.version}, ${cpus()[0]?.model}, ${cpus().length} cores\n`);
const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
for (const row of rows) {
  console.log(row.map((cell, i) => cell[i ? "padStart" : "padEnd"](widths[i])).join("  "));
}
