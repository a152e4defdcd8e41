#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { Failure, InputError } from "../errors.js";
import { commands } from "./commands.js";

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
for (const register of commands) register(program);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (!(error instanceof InputError || error instanceof Failure)) throw error;
  console.error(`workbook: ${error.message}`);
  return error instanceof InputError ? 2 : 1;
}
