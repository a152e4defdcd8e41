import type { Command } from "commander";
import type { BuildOptions } from "../site/build.js";
import type { StudentsCopy } from "../site/rebuild.js";
import { createProgress } from "./progress.js";
import { timeoutOption } from "./run.js";

type BuildFlags = BuildOptions & { solutions: boolean };

const studentsCopy: StudentsCopy = async (...args) =>
  (await import("../homework/public-copy.js")).publicCopy(...args);

export function buildCommand(program: Command): void {
  program
    .command("build")
    .summary("run a folder of notebooks and write a site")
    .description(
      "Run every notebook in a folder, and write one page each and an index. Their code runs with your rights. The notebooks are not changed.",
    )
    .argument("[dir]", "the notebooks' folder (default: notebooks/, else the workbook's own)")
    .option("--output-dir <dir>", "where to write the site", "site")
    .option("--force", "run every notebook, even if nothing has changed")
    .option("--no-solutions", "publish the students' copies, as assign makes them")
    .addOption(timeoutOption())
    .action(async (folder: string | undefined, { solutions, ...flags }: BuildFlags) => {
      const { buildSite } = await import("../site/build.js");
      const options = { ...flags, studentsCopy: solutions ? undefined : studentsCopy };
      console.log(`Open ${await buildSite(folder, options, createProgress())}`);
    });
}
