// The view of a convergence study: the error against the step, where an order is a slope.
/** @import { Line, MakeView, Numbers } from "../types.js" */
import { spoken } from "../format.js";
import { nthPen } from "../pens.js";
import { axisOf, column, extent, last, lineOf, tablesOf } from "../reading.js";

/** @param {Numbers} orders */
function unsettled(orders) {
  const [low, high] = extent(orders).map((order) => spoken(order, "", ".2f"));
  const seen = low === high ? `has just appeared, at ${low}` : `runs from ${low} to ${high}`;
  return `The observed order ${seen}: it has not settled, so no limit can be trusted yet.`;
}

/** @type {MakeView} */
export function convergenceView(result) {
  const table = result.tables.convergence;
  const { order, limit, gci } = result.numbers;
  const errors = column(table, "error").map((error) => (error === null ? null : Math.abs(error)));
  const known = errors.some((error) => error !== null && error > 0);
  /** @type {Line} */
  const line = { ...lineOf("value", nthPen(0), table, "step", "value"), mode: "line-and-points" };
  const verdict = String(last(column(table, "verdict")) ?? "none");
  const findings =
    verdict === "not yet asymptotic"
      ? [unsettled(column(table, "order"))]
      : [
          order === null
            ? "There is no order to read."
            : `The observed order is ${spoken(order, "", ".2f")}.`,
          limit === null ? "" : `The values head for ${spoken(limit, "", ".10g")}.`,
          gci && verdict === "converging"
            ? `The finest is good to ${spoken(gci, "%", ".2g")}.`
            : "",
        ];
  return {
    summary: findings.filter(Boolean).join(" "),
    charts: [
      {
        name: "error",
        title: known ? "Error against the step" : "Value against the step",
        summary: `The verdict on the finest run: ${verdict}.${known && errors.includes(0) ? " An error of exactly zero has no place on these axes." : ""}`,
        x: { ...axisOf(table, "step"), log: true },
        y: known
          ? { ...axisOf(table, "value"), label: "size of the error", log: true }
          : axisOf(table, "value"),
        lines: [known ? { ...line, label: "error", y: errors } : line],
      },
    ],
    tables: tablesOf(result),
  };
}
