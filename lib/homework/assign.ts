import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { counted } from "../document/wording.js";
import { Failure, InputError } from "../errors.js";
import { FileNames } from "./class/file-names.js";
import { readRoster } from "./class/roster.js";
import { sum } from "./class/rows.js";
import { copyFor } from "./copies.js";
import { refuseLeaks } from "./leaks.js";
import { Master } from "./master.js";
import { OutputFolder } from "./output-folder.js";
import { questionsOf } from "./questions.js";
import { studentsCopy } from "./students-copy.js";
import { readNotebook } from "../notebook/read.js";
import type { Cell, Notebook } from "../notebook/types.js";
import { notebookText } from "../notebook/write.js";
import { sourceOf, withFields } from "../page/identity.js";
import { renderPage } from "../page/render-page.js";
import { withExercisesListed } from "../page/results.js";
import { isPrivate } from "../page/visibility.js";
import { execute } from "../site/execute.js";
import { extrasFor } from "../site/extras.js";
import { canRunInPage } from "../site/live-extras.js";
import { notebookName } from "../site/names.js";
import type { Progress } from "../site/progress.js";

export interface AssignOptions {
  outputDir: string;
  roster?: string;
  secret?: string;
  timeout: number;
}

/** Nothing is written unless every copy runs. */
export async function assignHomework(
  path: string,
  { outputDir, roster, secret, timeout }: AssignOptions,
  progress: Progress,
): Promise<void> {
  const name = notebookName(path);
  const notebook = await readNotebook(path);
  const students = roster === undefined ? [] : (await readRoster(roster)).students;
  const names = new FileNames();
  const targets = students.map((student) => ({
    folder: names.for(`${student.name} ${student.id ?? ""}`),
    copy: copyFor(student, secret!) as string | undefined,
  }));
  if (targets.length === 0) targets.push({ folder: "", copy: undefined });
  for (const { folder } of targets)
    await refuseToReplaceMaster(join(outputDir, folder, `${name}.ipynb`), path);

  const master = await Master.runHere(notebook, path, timeout);
  const questions = await questionsOf(master);
  const copies = targets.map(({ copy }) => studentsCopy(notebook, master.deeds, copy));
  await refuseLeaks(master, questions, copies[0]);
  if (questions.length === 0) {
    throw new InputError(`${path} asks nothing. Tag each question's cell "exercise".`);
  }
  const source = sourceOf(notebook, resolve(dirname(path), name));
  const varying = master.varying().map(({ id }) => id);
  const output = new OutputFolder(outputDir, "assign");
  try {
    const ran = await runTogether(copies, varying, path, timeout, progress);
    for (const [i, { folder }] of targets.entries()) {
      const assigned = { version: 1, source, copy: targets[i].copy };
      const copy = withFields(withExercisesListed(ran[i]), { assigned });
      output.write(join(folder, `${name}.ipynb`), notebookText(`${name}.ipynb`, copy));
      const page = await renderPage(copy, { extrasFor, name, folder: dirname(path) });
      output.write(join(folder, `${name}.html`), page);
      progress.update(folder, i + 1, targets.length);
    }
    for (const line of await output.commit()) progress.log(line);
  } finally {
    output.discard();
    progress.clear();
  }
  const points = counted(sum(questions.map((one) => one.points)), "point");
  const where = roster ? `for ${counted(students.length, "student")}, each in a folder of` : "in";
  progress.log(`${counted(questions.length, "question")}, ${points}.`);
  progress.log(`Wrote ${name}.ipynb and ${name}.html ${where} ${outputDir}`);
  if (roster && varying.length === 0)
    progress.log(
      "It has no practice questions, so the copies ask the same. Each still says whose it is.",
    );
  if (!canRunInPage(copies[0]))
    progress.log("Its code needs Node, so the page is only for reading.");
}

/** One kernel runs the first copy, and then only those cells of the others that may differ. */
async function runTogether(
  copies: Notebook[],
  varying: string[],
  path: string,
  timeoutSeconds: number,
  progress: Progress,
): Promise<Notebook[]> {
  const toRun = copies.map(({ cells }, i) =>
    cells.filter(({ id }) => i === 0 || varying.includes(id)),
  );
  const onCell = (done: number, total: number): void => progress.update(path, done, total);
  const all = { ...copies[0], cells: toRun.flat() };
  const { cells } = await execute(all, path, { timeoutSeconds, onCell }).catch((error) => {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(
      `the students' copy does not run. Does it need a cell that they do not get?\n${error.message}`,
    );
  });
  const first = cells.splice(0, toRun[0].length);
  return copies.map((copy, i) => {
    const own = i === 0 ? [] : cells.splice(0, toRun[i].length);
    const ownOr = (shared: Cell): Cell => {
      const cell = own.find(({ id }) => id === shared.id) ?? shared;
      if (cell.cell_type !== "code" || shared.cell_type !== "code") return cell;
      return { ...cell, execution_count: shared.execution_count };
    };
    return { ...copy, cells: first.map(ownOr) };
  });
}

async function refuseToReplaceMaster(target: string, master: string): Promise<void> {
  const [old, own] = [target, master].map((path) => statSync(path, { throwIfNoEntry: false }));
  if (!old) return;
  const isSame =
    resolve(target) === resolve(master) || (old.ino === own?.ino && old.dev === own.dev);
  if (isSame || (await readNotebook(target)).cells.some(isPrivate)) {
    throw new InputError(`the students' copy would replace ${target}. Give another --output-dir.`);
  }
}
