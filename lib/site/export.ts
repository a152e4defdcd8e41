import { dirname, join, relative, resolve, sep } from "node:path";
import { Failure, InputError } from "../errors.js";
import { replaceFile } from "../files/replace.js";
import { saveCodeCaches } from "../kernel/code-cache.js";
import { readNotebook } from "../notebook/read.js";
import type { Notebook } from "../notebook/types.js";
import { titleOf } from "../page/describe.js";
import { htmlDocument } from "../page/document.js";
import { writeAnswersOnly } from "../page/hand-in.js";
import { renderPage } from "../page/render-page.js";
import { withoutSolutions } from "../page/visibility.js";
import type { Executed, Settings } from "./execute.js";
import { extrasFor } from "./extras.js";
import { folded, notebookName } from "./names.js";
import type { Progress } from "./progress.js";

export interface ExportOptions {
  execute?: boolean;
  outputDir?: string;
  static?: boolean;
  answersOnly?: boolean;
  input: boolean;
  solutions: boolean;
  timeout: number;
  allowErrors?: boolean;
}

/** Exports every notebook that it can, then throws for those that it could not. */
export async function exportNotebooks(
  paths: string[],
  options: ExportOptions,
  progress: Progress,
): Promise<void> {
  const distinct = [...new Map(paths.map((path) => [resolve(path), path])).values()];
  refuseClashes(distinct, options);
  const pages = new Map(distinct.map((path) => [resolve(path), pagePath(path, options)]));
  const errors: Error[] = [];
  for (const path of distinct) {
    try {
      const { notebook, failures } = await withOutputs(path, options, progress);
      const page = await (options.answersOnly
        ? answersIn(notebook, path)
        : render(notebook, path, pages, options, progress));
      await replaceFile(pagePath(path, options), page);
      saveCodeCaches();
      progress.log(`Wrote ${pagePath(path, options)}`);
      errors.push(...failures);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Failure)) throw error;
      errors.push(error);
    } finally {
      progress.clear();
    }
  }
  if (errors.length === 0) return;
  const Worst = errors.some((error) => error instanceof InputError) ? InputError : Failure;
  throw new Worst(errors.map((error) => error.message).join("\nworkbook: "));
}

async function withOutputs(
  path: string,
  options: ExportOptions,
  progress: Progress,
): Promise<Executed> {
  const saved = await readNotebook(path);
  if (!options.execute) return { notebook: saved, failures: [] };
  const { execute, executeAll } = await import("./execute.js");
  const settings: Settings = {
    timeoutSeconds: options.timeout,
    allowErrors: options.allowErrors,
    onCell: (done, total) => progress.update(path, done, total),
  };
  if (isHandIn(options)) return executeAll(saved, path, settings);
  return { notebook: await execute(saved, path, settings), failures: [] };
}

function render(
  notebook: Notebook,
  path: string,
  pages: Map<string, string>,
  options: ExportOptions,
  progress: Progress,
): Promise<string> {
  const folder = dirname(path);
  return renderPage(options.solutions ? notebook : withoutSolutions(notebook), {
    extrasFor,
    warn: (line) => progress.log(line),
    name: notebookName(path),
    folder,
    isHandIn: isHandIn(options),
    isStatic: options.static,
    showInput: options.input,
    pageOf(linked) {
      const page = pages.get(resolve(folder, linked));
      return page && relative(dirname(pagePath(path, options)), page).replaceAll(sep, "/");
    },
  });
}

async function answersIn(whole: Notebook, path: string): Promise<string> {
  const { myAnswers } = await import("../course/my-answers.js");
  const [notebook, file] = [withoutSolutions(whole), notebookName(path)];
  const title = titleOf(notebook, file);
  return htmlDocument(
    title,
    writeAnswersOnly(myAnswers(notebook, title), { file, title, notebook }),
  );
}

function isHandIn(options: ExportOptions): boolean {
  return Boolean(options.execute && (options.answersOnly || !options.solutions));
}

function pagePath(path: string, { outputDir }: ExportOptions): string {
  return join(outputDir ?? dirname(path), `${notebookName(path)}.html`);
}

function refuseClashes(paths: string[], options: ExportOptions): void {
  const writers = new Map<string, string>();
  for (const path of paths) {
    const page = pagePath(path, options);
    const rival = writers.get(folded(resolve(page)));
    if (rival !== undefined) {
      throw new InputError(
        `${rival} and ${path} would both be written to ${page}. Rename one, or export them to different folders.`,
      );
    }
    writers.set(folded(resolve(page)), path);
  }
}
