import { statSync, type Stats } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { Failure, InputError } from "../errors.js";
import { readNotebook, sizeLimitMegabytes } from "../notebook/read.js";
import { writeNotebook } from "../notebook/write.js";
import { runnableLanguage } from "./language.js";
import { runNotebook } from "./run-notebook.js";

export interface RunFlags {
  inplace?: boolean;
  output?: string;
  timeout: number;
  allowErrors?: boolean;
}

interface Reporter {
  update(label: string, done: number, total: number): void;
  log(line: string): void;
  clear(): void;
}

/** The work of `workbook run`. It stops at the first notebook that fails. */
export async function runFiles(
  paths: string[],
  flags: RunFlags,
  progress: Reporter,
): Promise<void> {
  if (flags.output !== undefined) checkOutput(flags.output, paths);
  // Bad input is refused before any code runs.
  if (paths.length > 1) for (const path of paths) runnableLanguage(await readNotebook(path), path);
  try {
    for (const path of paths) await runFile(path, flags, progress);
  } finally {
    progress.clear();
  }
}

async function runFile(path: string, flags: RunFlags, progress: Reporter): Promise<void> {
  const target = flags.inplace ? path : flags.output;
  const before = target && (await contentOf(target));
  const notebook = await runNotebook(await readNotebook(path), {
    name: path,
    cwd: dirname(resolve(path)),
    timeoutSeconds: flags.timeout,
    allowErrors: flags.allowErrors,
    onCell: (done, total) => progress.update(path, done, total),
  });
  if (!target) return progress.log(`Ran ${path}. To save its outputs, add --inplace or --output.`);
  if (before !== (await contentOf(target))) {
    throw new Failure(
      `${target} changed on disk during the run. Your version is kept, and the new outputs were ` +
        "not saved. Run it again to save them.",
    );
  }
  await writeNotebook(target, notebook);
  progress.log(`Ran ${path} and saved ${target === path ? "its outputs" : target}.`);
}

function checkOutput(output: string, paths: string[]): void {
  if (paths.length > 1) {
    throw new InputError(
      `--output names one file, but there are ${paths.length} notebooks. Use --inplace.`,
    );
  }
  if (output === "" || /[\\/]$/.test(output) || kindOf(output)?.isDirectory()) {
    throw new InputError(`--output needs the name of a file, and "${output}" is a folder`);
  }
}

/** Nothing for a missing file, a device, or a file too large to be a notebook. */
async function contentOf(path: string): Promise<string | undefined> {
  const file = kindOf(path);
  if (!file?.isFile() || file.size > sizeLimitMegabytes * 2 ** 20) return undefined;
  return readFile(path, "latin1").catch(() => undefined);
}

function kindOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
