import type { Command } from "commander";
import { InputError } from "../errors.js";
import type { AssignOptions } from "../homework/assign.js";
import { createProgress } from "./progress.js";
import { timeoutOption } from "./run.js";

export function assign(program: Command): void {
  program
    .command("assign")
    .summary("make the students' copy of a homework")
    .description(
      "Write a notebook and a live page without the solutions, hidden inputs, keys and teacher's cells. The master and the copy both run, with your rights.",
    )
    .argument("<master>", "your notebook")
    .option("--output-dir <dir>", "where to write NAME.ipynb and NAME.html", "handout")
    .option("--roster <csv>", "a class list: each student gets a folder, and their own numbers")
    .option("--secret <text>", "with --roster, what the numbers are drawn from; mark needs it too")
    .addOption(timeoutOption())
    .action(async (master: string, options: AssignOptions) => {
      if ((options.roster === undefined) !== (options.secret === undefined)) {
        throw new InputError("Give both --roster and --secret, or neither.");
      }
      const { assignHomework } = await import("../homework/assign.js");
      await assignHomework(master, options, createProgress());
    });
}
