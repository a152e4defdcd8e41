import type { Command } from "commander";
import {
  briefOption,
  formatOption,
  outputOption,
  printAnswer,
  type OutputFlags,
} from "./answering/print.js";

export function answers(program: Command): void {
  program
    .command("answers")
    .description("write one answer sheet for a question set")
    .argument("[file]", "a question set as JSON (default: all the handouts' questions)")
    .option("--no-key", "write an exam paper: the questions, a name line and room to write")
    .addOption(briefOption())
    .addOption(formatOption())
    .addOption(outputOption())
    .action(async (file: string | undefined, { key, ...flags }: OutputFlags & { key: boolean }) => {
      const { handoutSheet, sheetFromFile } = await import("./answering/sheets.js");
      await printAnswer(
        await (file === undefined ? handoutSheet(key) : sheetFromFile(file, key)),
        flags,
      );
    });
}
