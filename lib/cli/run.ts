import { InvalidArgumentError, Option, type Command } from "commander";
import { expandPatterns } from "../files/patterns.js";
import type { RunFlags } from "../kernel/run-files.js";
import { createProgress } from "./progress.js";

export function run(program: Command): void {
  program
    .command("run")
    .summary("run notebooks")
    .description(
      "Run notebooks, each on a fresh kernel. Their code runs with your rights. " +
        "Without --inplace or --output, nothing is saved.",
    )
    .argument("<notebooks...>", ".ipynb files")
    .addOption(new Option("--inplace", "save the outputs in each notebook").conflicts("output"))
    .option("--output <file>", "save the notebook and its outputs as this file")
    .addOption(timeoutOption())
    .option("--allow-errors", "keep a cell's error as its output, and go on")
    .action(async (paths: string[], flags: RunFlags) => {
      const { runFiles } = await import("../kernel/run-files.js");
      await runFiles(await expandPatterns(paths), flags, createProgress());
    });
}

/** `--timeout`, as the `timeoutSeconds` of a run. */
export function timeoutOption(): Option {
  return new Option("--timeout <seconds>", "time limit for each cell, or 0 for none")
    .default(60)
    .argParser((text) => {
      // Jupyter's tools take -1 for no limit.
      const seconds = text === "-1" ? 0 : Number(/^(\d+\.?\d*|\.\d+) ?s?$/.exec(text.trim())?.[1]);
      if (Number.isNaN(seconds)) throw new InvalidArgumentError("Give a number of seconds.");
      return seconds || Infinity;
    });
}
