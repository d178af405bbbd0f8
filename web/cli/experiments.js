// The commands that run experiments.
/** @import { Command } from "commander" */
/** @import { Core, Experiment, Values } from "../core/plumbline.js" */
/** @import { Wanted } from "./output.js" */
import { experimentNamed } from "../core/core.js";
import { InputError } from "../core/input-error.js";
import { heading } from "../views/format.js";
import { helpSection, parameterHelp, readFlags } from "./flags.js";
import { checkFormat, formatted, OUTPUT_HELP } from "./output.js";

/**
 * Runs with a line of progress, if someone is watching, and prints the result.
 * @param {Core} core
 * @param {string} name
 * @param {Values} parameters
 * @param {Wanted} wanted
 */
export async function runAndPrint(core, name, parameters, wanted) {
  checkFormat(wanted);
  const { stderr } = process;
  const started = performance.now();
  /** @param {number} share */
  function onProgress(share) {
    if (!stderr.isTTY || performance.now() - started < 300) return;
    stderr.write(share < 1 ? `\r${name}: ${Math.floor(100 * share)} %` : "\r\x1b[K");
  }
  const result = await core.runAsync(name, parameters, { onProgress });
  process.stdout.write(await formatted(result, experimentNamed(core, name, parameters), wanted));
  for (const { text } of wanted.format === "json" ? [] : result.notes)
    stderr.write(`note: ${text}\n`);
}

/** @param {Experiment} experiment */
export const experimentHelp = ({ name, summary, parameters, numbers, tables, series }) =>
  `Usage: plumbline run ${name} [--PARAMETER VALUE]...\n\n${summary}\n` +
  parameterHelp(parameters) +
  helpSection("Output", OUTPUT_HELP) +
  helpSection(
    "Numbers",
    numbers.map((number) => [number.id, heading(number)]),
  ) +
  helpSection(
    "Tables and series",
    [...tables, ...series].map(({ id, onePer, caption }) => [
      onePer ? `${id}-${onePer.toUpperCase()}` : id,
      caption.replace("{}", "…"),
    ]),
  );

/**
 * A command whose flags are not known until its first word is.
 * @param {Command} program
 * @param {string} name
 * @param {string} usage
 */
export const openCommand = (program, name, usage) =>
  program.command(name).usage(usage).helpOption(false).allowUnknownOption().allowExcessArguments();

/**
 * The one word that is not a flag.
 * @param {string[]} others
 * @param {string} missing the message if there is none
 */
export function soleWord(others, missing) {
  if (others.length === 0) throw new InputError(missing);
  if (others.length > 1) {
    throw new InputError(
      `"${others[1]}" follows no flag; write --NAME VALUE, with a list in quotes or joined by commas`,
    );
  }
  return others[0];
}

/**
 * @param {Command} program
 * @param {Core} core
 */
export function addExperimentCommands(program, core) {
  const listed = () =>
    helpSection(
      "Experiments",
      core.experiments.map(({ name, summary }) => [name, summary]),
    );

  program
    .command("list")
    .description("name every experiment")
    .action(() => {
      const width = Math.max(...core.experiments.map(({ name }) => name.length));
      process.stdout.write(
        core.experiments.map(({ name, summary }) => `${name.padEnd(width)}  ${summary}\n`).join(""),
      );
    });

  openCommand(program, "run", "EXPERIMENT [--PARAMETER VALUE]...")
    .description("run an experiment; run EXPERIMENT --help lists its parameters")
    .addHelpText("after", () => helpSection("Output", OUTPUT_HELP) + listed())
    .action((_, command) => {
      const { flags, others, help } = readFlags(command.args);
      if (help && others.length === 0) return command.outputHelp();
      const name = soleWord(others, 'run needs an experiment; "plumbline list" names them all');
      if (help) return void process.stdout.write(experimentHelp(experimentNamed(core, name)));
      const { format, table, show, ...parameters } = flags;
      return runAndPrint(core, name, parameters, { format, table, show });
    });
}
