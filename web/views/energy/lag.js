// The view of the two measures of lag.
/** @import { Chart, MakeView } from "../types.js" */
import { forEach, spoken } from "../format.js";
import { chosen, last, methodLines, tablesOf } from "../reading.js";

/** @type {MakeView} */
export function periodLagView(result, experiment) {
  const methods = chosen(result, experiment);
  /** @type {(name: string, title: string, measure: string) => Chart} */
  const chart = (name, title, measure) => {
    const lines = methodLines(result, methods, "lag", "swings", measure);
    return {
      name,
      title,
      summary: forEach("It ends at", lines, ({ y }) => spoken(last(y), "ms")),
      x: { label: "swings after the first passage", unit: "" },
      y: { label: "lag", unit: "ms" },
      lines,
      half: true,
    };
  };
  const { "true-lag": lag, "true-lag-distance": distance } = result.numbers;
  return {
    summary:
      lag === null
        ? `${methods[0].title} gives no lag to read.`
        : `Under ${methods[0].label} the bob ends up ${spoken(Math.abs(lag), "ms")} ${lag < 0 ? "ahead of" : "behind"} the true one, which is ${spoken(distance, "cm", ".2g")} at the bottom.`,
    charts: [
      chart("own-clock", "Lag since the first passage", "lag"),
      chart("true-clock", "Lag behind the true bob", "true-lag"),
    ],
    tables: tablesOf(result),
  };
}
