import type { Command } from "commander";
import { topics } from "../course/topics.js";
import { listed } from "../document/wording.js";
import { Failure, InputError } from "../errors.js";
import type { Bundle } from "../java/check.js";
import { filesRead } from "./answering/input.js";
import { formatOf, printAnswer, withOutputFlags, type OutputFlags } from "./answering/print.js";

/** The first of these that any part gets decides. */
const exitStatuses = [
  ["unreadable", 2],
  ["wrong", 1],
  ["not-attempted", 2],
] as const;

export function java(program: Command): void {
  const command = program.command("java").description("check the Java files that you hand in");
  const checking = command
    .command("check")
    .summary("compile Java files, and mark each part")
    .description(
      "Compile Java files, and mark each part. This needs a JDK, 8 or later, and runs the code with your rights.",
    )
    .argument("<file...>", "the files, or a folder or zip of them")
    .option("--watch", "check again on each save");
  withOutputFlags(checking)
    .addHelpText("after", "\nExample:\n  workbook java check MinSteps.java")
    .action((args, flags) => (flags.watch ? keepChecking(args, flags) : check(args, flags)));
  command
    .command("init")
    .summary("write starters with the handouts' signatures")
    .description("Write starters with the handouts' signatures. No file is ever overwritten.")
    .argument("<dir>", "the folder, which is created if need be")
    .action(init);
}

async function check(args: string[], flags: OutputFlags): Promise<void> {
  formatOf(flags);
  const { checkFiles, filesIn } = await import("../java/check.js");
  const { reportOn } = await import("../java/report.js");
  const paths = await filesIn(args);
  const checked = await checkFiles((await Promise.all(paths.map(unzipped))).flat());
  filesRead.splice(0, Infinity, ...paths);
  await printAnswer(reportOn(checked), flags);
  const verdicts = checked.marked.flatMap(({ parts }) =>
    parts.map(({ marking }) => marking.verdict),
  );
  process.exitCode = exitStatuses.find(([verdict]) => verdicts.includes(verdict))?.[1] ?? 0;
}

/** A zip's Java files, in a bundle for each folder or each student of a course system. */
async function unzipped(path: string): Promise<(string | Bundle)[]> {
  if (!/\.zip$/i.test(path)) return [path];
  return (await import("../homework/java/zip.js")).bundlesIn(path);
}

async function keepChecking(args: string[], flags: OutputFlags): Promise<void> {
  const { filesIn } = await import("../java/check.js");
  const { onEachSave } = await import("../java/watch.js");
  const { readWholeFile } = await import("../files/read.js");
  const paths = await filesIn(args);
  for (const path of paths) await readWholeFile(path, 20);
  onEachSave(paths, flags.output ?? "", async () => {
    await check(args, flags).catch((error) => {
      if (!(error instanceof InputError || error instanceof Failure)) throw error;
      console.error(`workbook: ${error.message}`);
    });
    console.error(
      `\nChecked at ${new Date().toLocaleTimeString()}. Save to check again, or press Ctrl+C to stop.\n`,
    );
  });
}

async function init(folder: string): Promise<void> {
  const { copyNew } = await import("../files/copy.js");
  const { starterPath } = await import("../java/sources.js");
  const classes = topics.flatMap(({ java }) =>
    java ? [java.className, ...(java.given ?? [])] : [],
  );
  const { copied, kept } = copyNew(classes.map(starterPath), folder);
  for (const name of kept) console.error(`Kept your ${name}, which already exists.`);
  if (copied.length > 0) console.error(`Wrote ${listed(copied)} to ${folder}.`);
}
