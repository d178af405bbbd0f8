// fast-check arbitraries made from the descriptors, over each parameter's whole range.
import fc from "fast-check";
import { InputError } from "../../web/core/index.js";

/** Set PLUMBLINE_SEED and PLUMBLINE_DRAWS (a multiplier) to search further than the tests do. */
export const seed = Number(process.env.PLUMBLINE_SEED ?? 1);
export const draws = (usual) => Math.ceil(usual * Number(process.env.PLUMBLINE_DRAWS ?? 1));

const share = fc.noBias(fc.integer({ min: 0, max: 2 ** 30 })).map((n) => n / 2 ** 30);
const evenly = (low, high) => share.map((s) => low + s * (high - low));
const byDecades = (low, high) => evenly(Math.log(low), Math.log(high)).map(Math.exp);

function number({ min, max, slider }) {
  const size = Math.max(-min, max);
  const signs = min < 0 ? [1, -1] : [1];
  const signed = (sizes) => fc.tuple(sizes, fc.constantFrom(...signs)).map(([a, b]) => a * b);
  return fc
    .oneof(
      fc.constantFrom(min, max, 0),
      fc.double({ min, max, noNaN: true }), // favours the tiniest numbers and the ends' neighbours
      signed(byDecades(min > 0 ? min : size * 1e-12, size)),
      evenly(slider?.min ?? min, slider?.max ?? max),
    )
    .map((value) => Math.min(max, Math.max(min, value)) + 0);
}

const integer = (parameter) => number(parameter).map(Math.round);
const names = ({ choices }) => choices.map(({ name }) => name);

// Mostly short, since one dear entry puts a whole list over the budget.
const listOf = (entry) => (parameter) =>
  fc.oneof(
    { weight: 4, arbitrary: fc.array(entry(parameter), { minLength: 1, maxLength: 2 }) },
    fc.array(entry(parameter), { minLength: 1, maxLength: parameter.most, size: "max" }),
  );

/** One entry for each kind of parameter. */
const kinds = {
  number,
  integer,
  choice: (parameter) => fc.constantFrom(...names(parameter)),
  "number-list": listOf(number),
  "integer-list": listOf(integer),
  "choice-list": (parameter) => fc.shuffledSubarray(names(parameter), { minLength: 1 }),
};

/** Values that the parameter's descriptor allows. */
export function allowedValue(parameter) {
  if (!kinds[parameter.kind]) throw new Error(`no arbitrary for the kind "${parameter.kind}"`);
  return kinds[parameter.kind](parameter);
}

/** Parameters for an experiment or a model. About half keep their defaults. */
export function allowedValues({ parameters }) {
  const entries = parameters.map((parameter) => [
    parameter.name,
    fc.option(allowedValue(parameter), { nil: undefined, freq: 2 }),
  ]);
  return fc
    .record(Object.fromEntries(entries))
    .map((values) => Object.fromEntries(Object.entries(values).filter(([, v]) => v !== undefined)));
}

/** Like allowedValues, without the runs that would take long. Those that the core refuses stay. */
export function affordableValues(core, experiment, mostSteps) {
  return allowedValues(experiment).filter((values) => {
    try {
      return core.cost(experiment.name, values) <= mostSteps;
    } catch (error) {
      if (error instanceof InputError) return true;
      throw new Error(`${experiment.name} ${JSON.stringify(values)}`, { cause: error });
    }
  });
}
