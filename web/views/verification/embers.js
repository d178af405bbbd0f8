// The view of a shower of embers.
/** @import { MakeView } from "../types.js" */
import { spoken } from "../format.js";
import { nthPen, solid } from "../pens.js";
import { largest, lineOf, tablesOf } from "../reading.js";
import { pathChart, surfaceLine, X } from "./ball.js";

/** @type {MakeView} */
export function embersView(result) {
  const { rests, trails, strips } = result.series;
  const {
    "resting-share": share,
    "resting-share-error": error,
    "valley-share": valley,
  } = result.numbers;
  const pen = solid(nthPen(1));
  const strip = lineOf("share", pen, strips, "x", "share");
  const shower = pathChart(
    [
      lineOf("first embers", { ...pen, ink: "ghost", width: 1 }, trails, "x", "y"),
      surfaceLine(result),
      { ...lineOf("at rest", pen, rests, "x", "y"), mode: "cloud" },
    ],
    `A share of ${spoken(valley, "", ".3f")} ends in a valley.`,
  );
  return {
    summary: `Of the embers, a share of ${spoken(share, "", ".3f")} ± ${spoken(error, "", ".3f")} comes to rest on the roof.`,
    stage: "ball",
    charts: [
      { ...shower, title: "The shower" },
      {
        name: "strips",
        title: "Where they rest",
        summary: `The fullest of the 48 strips holds a share of ${spoken(largest(strip.y), "", ".3f")}.`,
        x: X,
        y: { label: "share in a strip", unit: "", min: 0 },
        lines: [strip],
      },
    ],
    tables: tablesOf(result),
  };
}
