// Each published table is what its experiment prints at its defaults.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../web/core/index.js";
import { formatCell, heading } from "../../web/views/format.js";

const core = await load();
const { tables } = JSON.parse(readFileSync(new URL("published.json", import.meta.url), "utf8"));

for (const [id, published] of Object.entries(tables)) {
  test(`the published table ${id}`, () => {
    const { columns, rows } = core.run(id).tables[id];
    assert.deepEqual(columns.map(heading), published.columns);
    assert.deepEqual(
      columns.map(({ format }) => format),
      published.formats,
    );
    const printed = rows.map((row) => row.map((cell, i) => formatCell(cell, columns[i].format)));
    // These cells are zero in exact arithmetic, so their digits are nobody's to reproduce.
    for (const { row, column, magnitude_at_most: most } of published.round_off ?? []) {
      const cell = rows[row][column];
      assert.ok(cell !== null && Math.abs(cell) <= most, `${cell} is more than round-off`);
      printed[row][column] = published.rows[row][column];
    }
    assert.deepEqual(printed, published.rows);
  });
}
