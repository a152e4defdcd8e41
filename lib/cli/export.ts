import type { Command } from "commander";
import { expandPatterns } from "../files/patterns.js";
import type { ExportOptions } from "../site/export.js";
import { createProgress } from "./progress.js";
import { timeoutOption } from "./run.js";

export function exportCommand(program: Command): void {
  program
    .command("export")
    .summary("write notebooks as HTML")
    .description(
      "Write each notebook as one HTML file that works offline. Without --execute, no code runs.",
    )
    .argument("<notebooks...>", ".ipynb files")
    .option("--execute", "run the cells first, with your rights (the notebook is not changed)")
    .option("--output-dir <dir>", "where to write NAME.html (default: beside the notebook)")
    .option("--static", "leave out the editor")
    .option("--no-input", "leave out the code, and keep its outputs")
    .option("--no-solutions", "leave out the solutions; with --execute, make a hand-in")
    .option("--answers-only", "write only the questions that were attempted, and your answers")
    .addOption(timeoutOption())
    .option("--allow-errors", "with --execute, keep a cell's error as its output, and go on")
    .action(async (paths: string[], options: ExportOptions) => {
      const { exportNotebooks } = await import("../site/export.js");
      await exportNotebooks(await expandPatterns(paths), options, createProgress());
    });
}
