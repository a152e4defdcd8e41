import type { Command } from "commander";
import { counted } from "../document/wording.js";

export function init(program: Command): void {
  program
    .command("init")
    .summary("copy the notebooks into a folder of your own")
    .description("Copy the notebooks into a folder to work in. No file is ever overwritten.")
    .argument("<dir>", "the folder, which is created if need be")
    .option("--homework", "copy an example homework and a roster instead, for teachers")
    .action(async (folder: string, { homework }: { homework?: boolean }) => {
      const { copyExamples, copyNotebooks } = await import("../notebook/copy-notebooks.js");
      const { copied, kept } = (homework ? copyExamples : copyNotebooks)(folder);
      for (const name of kept) console.error(`Kept your ${name}, which already exists.`);
      console.error(
        `Copied ${counted(copied.length, homework ? "file" : "notebook")} to ${folder}.`,
      );
      if (kept.length > 0)
        console.error("For a fresh copy of one, rename yours and run this again.");
      // With --no, npx fetches nothing, even if this is typed in another folder.
      const command = process.env.npm_command === "exec" ? "npx --no -- workbook" : "workbook";
      console.error(`Open them in JupyterLab:  ${command} lab ${asArgument(folder)}`);
      if (homework) return;
      console.error(`Or make pages that run:   ${command} build ${asArgument(folder)}`);
    });
}

/** The folder's name as it must be typed in a shell. */
function asArgument(folder: string): string {
  const path = folder.startsWith("-") ? `./${folder}` : folder;
  if (/^[\p{L}\p{N}_./:-]+$/u.test(path)) return path;
  return process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}
