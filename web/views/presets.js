// Presets are choices that fill other parameters. The core applies them; a widget writes them out
// first, so that its reader has the formulas to edit.
/** @import { Experiment, Parameter } from "../core/plumbline.js" */

/** @param {Parameter} parameter */
export const isPreset = ({ choices }) => Boolean(choices?.[0].sets);

/**
 * The parameters that any of these presets fills, and the formulas among them.
 * @param {Experiment} experiment
 * @param {Parameter} parameter
 */
export function presetKeys({ parameters }, { choices = [] }) {
  const filled = parameters.filter(({ name }) => choices.some(({ sets = {} }) => name in sets));
  return {
    all: filled.map(({ name }) => name),
    formulas: filled.filter(({ kind }) => kind === "formula").map(({ name }) => name),
  };
}

/**
 * @param {Experiment} experiment
 * @param {Record<string, string>} given
 */
export function withPresetsWrittenOut(experiment, given) {
  let texts = given;
  for (const parameter of experiment.parameters.filter(isPreset)) {
    const { [parameter.name]: named, ...others } = texts;
    const ownFormula = presetKeys(experiment, parameter).formulas.some((key) => given[key]?.trim());
    const wanted = named ?? (ownFormula ? null : parameter.default);
    const sets = parameter.choices?.find(({ name }) => name === wanted)?.sets;
    if (sets) texts = { ...sets, ...others };
  }
  return texts;
}
