import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join } from "node:path";
import { quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { expandPatterns } from "../files/patterns.js";
import { replaceFile } from "../files/replace.js";
import { readNotebook } from "../notebook/read.js";
import { titleOf } from "../page/describe.js";
import { notebookName } from "../site/names.js";
import type { Progress } from "../site/progress.js";
import { Authors } from "./class/authors.js";
import { classPage } from "./class/class-page.js";
import { feedbackPage } from "./class/feedback-page.js";
import { FileNames } from "./class/file-names.js";
import { handInsAmong, isNotebookOrPage } from "./class/files.js";
import { columnFor, gradebookText } from "./class/gradebook.js";
import { handInsOf, type HandIn } from "./class/hand-ins.js";
import { LastRun } from "./class/last-run.js";
import { markHandIn, type Rules } from "./class/mark-hand-in.js";
import { gradescopeJson, marksCsv, marksJson } from "./class/marks-files.js";
import { Overrides } from "./class/overrides.js";
import { readRoster } from "./class/roster.js";
import { idOf, type Row } from "./class/rows.js";
import { columnNews, news, stillWaiting } from "./class/summary.js";
import type { System } from "./class/systems.js";
import { JavaMarker } from "./java/java-marker.js";
import { MarkerThread, startAll } from "./marker/threads.js";
import { OutputFolder } from "./output-folder.js";

export interface MarkOptions {
  outputDir: string;
  roster?: string;
  secret?: string;
  column?: string;
  overrides?: string;
  partial?: boolean;
  java?: boolean;
  system?: System;
  gradescope?: string;
  timeout: number;
}

export interface Outcome {
  /** The path of the class page. */
  page: string;
  summary: string;
  /** No file was of a kind that is marked. */
  isFailure: boolean;
}

const outputs = ["feedback", "kept", "marks.json", "marks.csv", "class.html", "gradebook.csv"];

/** Marks every hand-in that it can. */
export async function markClass(
  path: string,
  paths: string[],
  options: MarkOptions,
  progress: Progress,
): Promise<Outcome> {
  const { outputDir, secret, system, gradescope } = options;
  const master = await readNotebook(path);
  const title = titleOf(master, notebookName(path));
  const titles = [title, notebookName(path)];
  const roster = options.roster === undefined ? undefined : await readRoster(options.roster);
  const column = roster && !gradescope && columnFor(roster, titles, options.column);
  const overrides = options.overrides ? await Overrides.read(options.overrides) : new Overrides();
  const ours = [outputDir, ...outputs.map((name) => join(outputDir, name))];
  const ignored = [path, ours, options.roster ?? [], options.overrides ?? [], gradescope ?? []];
  const files = await handInsAmong(await expandPatterns(paths), ignored.flat());
  if (files.length === 0) throw new InputError(`there is no hand-in in ${paths.join(", ")}`);
  const authors = new Authors(roster);
  const owners = overrides.owners(files, authors);

  const threads = Array.from(
    { length: Math.min(availableParallelism(), files.length) },
    () => new MarkerThread(master, path, options.timeout, options.partial),
  );
  const [output, lastRun] = [new OutputFolder(outputDir, "mark"), new LastRun(outputDir)];
  const java = new JavaMarker(path, options);
  try {
    progress.update(path, 0, files.length);
    const all = await handInsOf(files, { authors, titles, system, secret, owners });
    const handIns = gradescope === undefined ? all : [asOne(all, gradescope)];
    const questions = await startAll(threads, path);
    if (questions.length === 0) {
      throw new InputError(`${path} asks nothing. Tag each question's cell "exercise".`);
    }
    const decisions = overrides.decisions(handIns, questions, authors);
    const rules: Rules = {
      questions,
      isPartial: options.partial,
      markOthers: await java.for(questions),
    };
    const names = new FileNames();
    const pages = handIns.map((one) => `feedback/${names.for(pageName(one))}.html`);

    const rows: Row[] = [];
    let [next, done] = [0, 0];
    const work = async (thread: MarkerThread): Promise<void> => {
      for (let i = next++; i < handIns.length; i = next++) {
        const decided = lastRun.pinned(pages[i], decisions.get(handIns[i])!);
        const row = (rows[i] = await markHandIn(handIns[i], decided, thread, rules));
        if (row.status !== "missing") output.write((row.page = pages[i]), feedbackPage(title, row));
        // Pictures are large, and only the feedback shows them.
        for (const mark of row.results) mark.evidenceHtml = undefined;
        progress.update(quoted(row.name ?? row.file), ++done, handIns.length);
      }
    };
    await Promise.all(threads.map(work));

    const marks = { title, questions, rows };
    output.write("marks.json", marksJson(marks));
    output.write("marks.csv", marksCsv(marks));
    output.write("class.html", classPage(marks));
    if (column) output.write("gradebook.csv", gradebookText(roster, column, rows));
    // Marks from before there was a record of our files may have a gradebook that is now stale.
    const stale = lastRun.pages.length > 0 ? [...lastRun.pages, "gradebook.csv"] : [];
    const lines = [
      ...news(rows, options.overrides ? 0 : lastRun.overrideCount),
      ...java.news(),
      ...(column ? columnNews(column, rows, join(outputDir, "gradebook.csv")) : []),
      ...(await output.commit(stale)),
      ...(gradescope ? await writeResults(gradescope, gradescopeJson(rows[0])) : []),
    ];
    for (const line of lines) progress.log(line);
    const isAnyMarkable =
      rows.some(({ status }) => status === "marked") ||
      files.some(({ file }) => isNotebookOrPage(file));
    const isFailure = !isAnyMarkable && !gradescope;
    return { page: join(outputDir, "class.html"), summary: stillWaiting(rows), isFailure };
  } finally {
    progress.clear();
    await Promise.all(threads.map((thread) => thread.stop()));
    await java.close();
    output.discard();
  }
}

function pageName({ name, student, files: [first], isStray }: HandIn): string {
  const id = idOf({ student, label: first?.label });
  // A stray file's page must not pass for that of the student whom it resembles.
  const stem = first?.file.replace(/\.\w+$/, "");
  if (isStray) return `unknown ${stem}`;
  return name ? `${name} ${id === name ? "" : (id ?? "")}` : stem;
}

/** On Gradescope, every file is the one student's. */
function asOne(handIns: HandIn[], results: string): HandIn {
  if (isNotebookOrPage(results)) {
    throw new InputError(
      `--gradescope takes the file to write, such as results.json, not ${results}.`,
    );
  }
  const made = handIns.filter(({ files }) => files.length > 0);
  const known = made.filter(({ student, files }) => student ?? files[0].label);
  if (known.length > 1) {
    throw new InputError(`--gradescope marks one hand-in, and there are ${known.length}.`);
  }
  const files = made.flatMap((one) => one.files);
  const copy = [...known, ...made].find((one) => one.copy)?.copy;
  return { ...(known[0] ?? made[0]), files, copy, isStray: false, guesses: [] };
}

async function writeResults(path: string, json: string): Promise<string[]> {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
    await replaceFile(path, json);
    return [];
  }
  const output = new OutputFolder(dirname(path), "gradescope");
  try {
    output.write(basename(path), json);
    return await output.commit();
  } finally {
    output.discard();
  }
}
