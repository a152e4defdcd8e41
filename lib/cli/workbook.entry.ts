#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { Failure, InputError } from "../errors.js";
import { answers } from "./answers.js";
import { assign } from "./assign.js";
import { buildCommand } from "./build.js";
import { check } from "./check.js";
import { exportCommand } from "./export.js";
import { init } from "./init.js";
import { java } from "./java.js";
import { kernel } from "./kernel.js";
import { lab } from "./lab.js";
import { mark } from "./mark.js";
import { practiceCommand } from "./practice.js";
import { run } from "./run.js";
import { topicCommands } from "./topics.js";

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  console.error(`workbook: cannot write the output: ${error.message}`);
  process.exit(1);
});

const program = new Command("workbook")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("Add --help to see the usage.")
  .exitOverride();

// In the order that `--help` lists them. A command's file declares its flags and imports its work
// lazily, so that one command never pays for loading another.
group("Notebooks:", [buildCommand, run, exportCommand, init, lab, kernel]);
topicCommands(program);
group("Checking and practice:", [answers, check, java, practiceCommand]);
group("Teaching:", [assign, mark]);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

function group(heading: string, commands: ((program: Command) => void)[]): void {
  program.commandsGroup(heading);
  for (const register of commands) register(program);
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (!(error instanceof InputError || error instanceof Failure)) throw error;
  console.error(`workbook: ${error.message}`);
  return error instanceof InputError ? 2 : 1;
}
