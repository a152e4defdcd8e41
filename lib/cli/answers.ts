import type { Command } from "commander";
import { briefOption, printAnswer, withOutputFlags, type OutputFlags } from "./answering/print.js";

export function answers(program: Command): void {
  const command = program
    .command("answers")
    .description("write one answer sheet for a question set")
    .argument("[file]", "a question set as JSON (default: all the handouts' questions)")
    .option("--no-key", "write an exam paper: the questions, a name line and room to write")
    .addOption(briefOption());
  withOutputFlags(command).action(print);
}

async function print(
  file: string | undefined,
  flags: OutputFlags & { key: boolean },
): Promise<void> {
  const { handoutSheet, sheetFromFile } = await import("./answering/sheets.js");
  const sheet = file === undefined ? handoutSheet(flags.key) : sheetFromFile(file, flags.key);
  await printAnswer(await sheet, flags);
}
