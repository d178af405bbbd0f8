// Views of the motion itself.
/** @import { Result } from "../../core/plumbline.js" */
/** @import { Chosen } from "../reading.js" */
/** @import { Chart, MakeView } from "../types.js" */
import { forEach, inWords, spoken } from "../format.js";
import { EXACT, nthPen, solid } from "../pens.js";
import {
  chosen,
  column,
  extent,
  largest,
  last,
  lineOf,
  methodLines,
  numbersTable,
  TIME,
  tablesOf,
} from "../reading.js";
import { ANGLE, energyPanels, errorPanels, exactAngle, phasePortrait } from "./charts.js";

/**
 * @param {Result} result
 * @param {Chosen[]} methods
 */
function driftSentence(result, methods) {
  const drifts = column(result.tables.summary, "drift");
  if (drifts[0] === null) return "With no energy to start from, nothing moves.";
  const each = methods.map(({ label }, i) => `${spoken(drifts[i], "", ".1e")} under ${label}`);
  return `Over ${spoken(result.numbers.steps, "", "d")} steps the drift is ${inWords(each)}.`;
}

/**
 * @param {Result} result
 * @param {Chosen[]} methods
 * @returns {Chart}
 */
function angleChart(result, methods) {
  const lines = methodLines(result, methods, "angle", "time", "angle");
  // A bob that wrongly goes round and round would flatten every other line.
  const swings = Number(result.numbers["first-energy"]) < Number(result.numbers["top-energy"]);
  const runaways = swings ? lines.filter(({ y }) => Number(largest(y)) > 270) : [];
  const leaving =
    runaways.length > 0
      ? ` Going over the top takes ${inWords(runaways.map(({ label }) => label))} off the chart.`
      : "";
  return {
    name: "angle",
    title: "Angle",
    summary:
      forEach("It ends at", [...lines, { ...exactAngle(result), label: "the true bob" }], ({ y }) =>
        spoken(last(y), "degrees", ".1f"),
      ) + leaving,
    x: TIME,
    y: runaways.length > 0 ? { ...ANGLE, min: -270, max: 270, step: 90 } : ANGLE,
    lines: [exactAngle(result), ...lines],
    timed: true,
  };
}

/** @type {MakeView} */
export function pendulumView(result, experiment) {
  const methods = chosen(result, experiment);
  const orbits = methodLines(result, methods, "motion", "wrapped-angle", "angular-speed");
  const lags = methodLines(result, methods, "lag", "time", "lag");
  return {
    summary: driftSentence(result, methods),
    stage: "pendulum",
    quiet: ["few-passages"],
    charts: [
      angleChart(result, methods),
      ...energyPanels(result, methods),
      ...errorPanels(result, methods),
      phasePortrait(
        result,
        orbits.map((line) => ({ ...line, pen: { ...line.pen, width: 1.2 } })),
        forEach("The greatest speed drawn is", orbits, ({ y }) =>
          spoken(largest(y), "degrees/s", ".4g"),
        ),
      ),
      {
        name: "lag",
        title: "Lag behind the true bob",
        summary: forEach("At the last passage it is", lags, ({ y }) => spoken(last(y), "ms")),
        x: { ...TIME, min: 0, max: Number(result.numbers["final-time"]) },
        y: { label: "lag", unit: "ms" },
        lines: lags.map((line) => ({
          ...line,
          mode: line.x.length <= 30 ? "line-and-points" : undefined,
        })),
        half: true,
        timed: true,
      },
    ],
    tables: tablesOf(result),
  };
}

/** @type {MakeView} */
export function exactPendulumView(result, experiment) {
  const { period, "energy-over-top": share } = result.numbers;
  const pen = solid(nthPen(0));
  const angle = { ...exactAngle(result), pen: { ...pen, width: 2 } };
  const [low, high] = extent(angle.y).map((end) => spoken(end, "degrees", ".1f"));
  const motion =
    period === null
      ? "has no period"
      : `${Number(share) > 1 ? "goes round" : "swings there and back"} in ${spoken(period, "s", ".4f")}`;
  const portrait = phasePortrait(
    result,
    [],
    `The orbit lies ${period === null ? "on" : Number(share) > 1 ? "outside" : "inside"} the separatrix.`,
  );
  const [orbit, ...others] = portrait.lines;
  return {
    summary: `With ${spoken(share, "", ".4f")} of the energy of the top, the bob ${motion}.`,
    charts: [
      {
        name: "angle",
        title: "Angle",
        summary: `It runs between ${low} and ${high}.`,
        x: TIME,
        y: ANGLE,
        lines: [angle],
        half: true,
      },
      { ...portrait, lines: [{ ...orbit, pen: angle.pen }, ...others] },
    ],
    tables: [numbersTable(result, experiment.numbers)],
  };
}

/** @type {MakeView} */
export function oscillatorView(result, experiment) {
  const methods = chosen(result, experiment);
  const first = result.series[`motion-${methods[0].name}`];
  const positions = methodLines(result, methods, "position", "time", "x");
  const orbits = methodLines(result, methods, "motion", "x", "v");
  const x = { label: "position", unit: "m" };
  return {
    summary: driftSentence(result, methods),
    charts: [
      {
        name: "position",
        title: "Position",
        summary: forEach("It reaches", positions, ({ y }) => spoken(largest(y), "m")),
        x: TIME,
        y: x,
        lines: [lineOf("exact", EXACT, first, "time", "exact-x"), ...positions],
      },
      ...energyPanels(result, methods).map((chart) => ({ ...chart, optional: true })),
      ...errorPanels(result, methods),
      {
        name: "phase",
        title: "Phase portrait",
        summary: forEach("The greatest speed drawn is", orbits, ({ y }) =>
          spoken(largest(y), "m/s"),
        ),
        x,
        y: { label: "velocity", unit: "m/s" },
        lines: [lineOf("exact", EXACT, first, "exact-x", "exact-v"), ...orbits],
        half: true,
      },
    ],
    tables: tablesOf(result),
  };
}

/** @type {MakeView} */
export function firstStepsView(result, experiment) {
  const [{ label, title, pen }] = chosen(result, experiment);
  const table = result.tables["first-steps"];
  const { "final-x": x, "exact-x": exact } = result.numbers;
  const summary = `${title} ends at x = ${spoken(x, "m", ".4f")}, where the true bob is at ${spoken(exact, "m", ".4f")}.`;
  return {
    summary,
    charts: [
      {
        name: "position",
        title: "Position after each step",
        summary,
        x: TIME,
        y: { label: "arc length", unit: "m" },
        lines: [
          lineOf("exact", EXACT, table, "time", "exact-x"),
          { ...lineOf(label, pen, table, "time", "x"), mode: "line-and-points" },
        ],
      },
    ],
    tables: tablesOf(result),
  };
}
