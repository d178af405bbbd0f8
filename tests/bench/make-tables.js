// Loads the core in a new process, makes the nine energy tables, and prints a cell of each.
// The argument is how many times it makes them before the one that counts.
import { load } from "../../web/core/index.js";

const CELLS = {
  "period-table": [4, 3],
  "twenty-swings": [0, 1],
  "drift-orders": [3, 3],
  "step-energy-gain": [1, 2],
  "period-lag": [0, 4],
  "near-the-top": [0, 2],
  "one-per-cent-longer": [3, 2],
  "damped-budget": [0, 2],
  "steps-for-a-drift": [0, 1],
};

// As on the other side, loading the library is not counted.
const core = await load();
const makeTables = () =>
  Object.entries(CELLS).map(
    ([name, [row, column]]) => core.run(name).tables[name].rows[row][column],
  );
for (let i = 0; i < Number(process.argv[2]); i++) makeTables();
const began = performance.now();
const answers = makeTables();
console.log(JSON.stringify({ answers, seconds: (performance.now() - began) / 1000 }));
