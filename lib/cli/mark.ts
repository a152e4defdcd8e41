import { Option, type Command } from "commander";
import { InputError } from "../errors.js";
import { systems } from "../homework/class/systems.js";
import type { MarkOptions } from "../homework/mark.js";
import { createProgress } from "./progress.js";
import { timeoutOption } from "./run.js";

export function mark(program: Command): void {
  const timeout = timeoutOption().default(300);
  timeout.description = "time limit for each answer, or 0 for none";
  program
    .command("mark")
    .summary("mark a class's hand-ins")
    .description(
      "Mark hand-ins against a master, and write the marks, a feedback page each and a class page. The master runs with your rights. Students' TypeScript runs in a sandbox.",
    )
    .argument("<master>", "the notebook that was set")
    .argument("<hand-ins...>", "notebooks, pages' hand-ins, folders or zip files")
    .option("--output-dir <dir>", "where to write the marks", "marks")
    .option("--roster <csv>", "the class list, which is filled in as gradebook.csv")
    .option("--secret <text>", "the secret that the copies were assigned with")
    .option("--column <heading>", "the roster's column for the marks")
    .option("--overrides <csv>", "your own scores and comments, as class.html saves them")
    .option("--partial", "give part marks, by a trace's steps and by code's inputs")
    .option("--java", "run Java hand-ins that use only what a first course needs")
    .addOption(new Option("--system <name>", "where the files came from").choices(systems))
    .option("--gradescope <file>", "write Gradescope's results for one hand-in to this file")
    .addOption(timeout)
    .action(async (master: string, handIns: string[], options: MarkOptions) => {
      if (options.roster === undefined && (options.secret ?? options.column) !== undefined) {
        throw new InputError("--secret and --column need --roster.");
      }
      const { markClass } = await import("../homework/mark.js");
      const { page, summary, isFailure } = await markClass(
        master,
        handIns,
        options,
        createProgress(),
      );
      console.log(`Open ${page}\n${summary}`);
      if (isFailure) process.exitCode = 1;
    });
}
