import type { Command } from "commander";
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

/**
 * Every command, in the order `--help` lists them. A command's file declares its flags and
 * imports its work lazily, so that one command never pays for loading another.
 */
export const commands: ((program: Command) => void)[] = [
  group("Notebooks:"),
  buildCommand,
  run,
  exportCommand,
  init,
  lab,
  kernel,
  topicCommands,
  group("Checking and practice:"),
  answers,
  check,
  java,
  practiceCommand,
  group("Teaching:"),
  assign,
  mark,
];

function group(heading: string): (program: Command) => void {
  return (program) => program.commandsGroup(heading);
}
