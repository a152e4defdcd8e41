import { availableParallelism } from "node:os";
import { join } from "node:path";
import { counted, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { expandPatterns } from "../files/patterns.js";
import { replaceFile } from "../files/replace.js";
import { classPage, tally } from "./class/class-page.js";
import { handInsAmong, isNotebookOrPage, type HandInFile } from "./class/files.js";
import { columnFor, gradebookText } from "./class/gradebook.js";
import { markFiles } from "./class/mark-files.js";
import { gradescopeJson, marksCsv, marksJson } from "./class/marks-files.js";
import { readRoster } from "./class/roster.js";
import { byStudent, isRightAsRead } from "./class/rows.js";
import { MarkerThread, startAll } from "./marker/threads.js";
import { readNotebook } from "../notebook/read.js";
import { titleOf } from "../page/describe.js";
import { notebookName } from "../site/names.js";
import type { Progress } from "../site/progress.js";

export interface MarkOptions {
  outputDir: string;
  roster?: string;
  secret?: string;
  column?: string;
  gradescope?: string;
  timeout: number;
}

/** Marks every hand-in that it can, and returns the path of the class page. */
export async function markClass(
  path: string,
  handIns: string[],
  options: MarkOptions,
  progress: Progress,
): Promise<string> {
  const { outputDir, secret, gradescope } = options;
  const master = await readNotebook(path);
  const title = titleOf(master, notebookName(path));
  const roster = options.roster === undefined ? undefined : await readRoster(options.roster);
  const column =
    roster && !gradescope && columnFor(roster, [title, notebookName(path)], options.column);
  const ignored = [path, outputDir, options.roster ?? [], gradescope ?? []].flat();
  const found = await handInsAmong(await expandPatterns(handIns), ignored);
  if (found.length === 0) throw new InputError(`there is no hand-in in ${handIns.join(", ")}`);
  const files = gradescope === undefined ? found : theOne(found, gradescope);

  const cores = Math.min(availableParallelism(), files.length);
  const threads = Array.from(
    { length: cores },
    () => new MarkerThread(master, path, options.timeout),
  );
  const write = (name: string, text: string): Promise<void> =>
    replaceFile(join(outputDir, name), text);
  try {
    progress.update(path, 0, files.length);
    const questions = await startAll(threads, path);
    if (questions.length === 0) {
      throw new InputError(`${path} asks nothing. Tag each question's cell "exercise".`);
    }
    const students = roster?.students ?? [];
    const onMarked = (file: string, done: number): void =>
      progress.update(quoted(file), done, files.length);
    const marked = await markFiles(files, {
      title,
      questions,
      threads,
      students,
      secret,
      outputDir,
      onMarked,
    });
    const rows = byStudent(marked, gradescope ? [] : students, questions);
    const marks = { title, questions, rows, hasRoster: !!roster };
    await write("marks.json", marksJson(marks));
    await write("marks.csv", marksCsv(marks));
    await write("class.html", classPage(marks));
    if (gradescope) await replaceFile(gradescope, gradescopeJson(rows[0]));

    progress.log(tally(rows));
    const all = rows.flatMap(({ results }) => results);
    const [waiting, asRead] = [all.filter((mark) => mark.needsPerson), all.filter(isRightAsRead)];
    if (waiting.length > 0) {
      progress.log(
        `For a person to look at: ${counted(waiting.length, "answer")}. Add any points that they earn to the totals.`,
      );
    }
    if (asRead.length > 0) progress.log(`Correct, as read: ${counted(asRead.length, "answer")}.`);
    const strangers = roster ? rows.filter(({ student }) => !student).length : 0;
    if (strangers > 0) progress.log(`Not on the roster: ${counted(strangers, "hand-in")}.`);
    if (column) {
      await write("gradebook.csv", gradebookText(roster, column, rows));
      progress.log(
        `Filled in the column ${quoted(column.heading)} of ${join(outputDir, "gradebook.csv")}.`,
      );
      if (column.outOf && column.outOf !== rows[0].outOf) {
        progress.log(
          `That column is out of ${column.outOf}, but these marks are out of ${rows[0].outOf}. Change its maximum before you upload it.`,
        );
      }
    }
    return join(outputDir, "class.html");
  } finally {
    progress.clear();
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}

function theOne(files: HandInFile[], results: string): HandInFile[] {
  if (isNotebookOrPage(results)) {
    throw new InputError(
      `--gradescope takes the file to write, such as results.json, not ${results}.`,
    );
  }
  const likely = files.filter(({ file }) => isNotebookOrPage(file));
  if (likely.length <= 1) return [likely[0] ?? files[0]];
  throw new InputError(`--gradescope marks one hand-in, and there are ${likely.length}.`);
}
