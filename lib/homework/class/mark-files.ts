// Shares a class's files among the threads, and writes each feedback page as its marks come.
import { join } from "node:path";
import { InputError } from "../../errors.js";
import { decode } from "../../files/decode.js";
import { replaceFile } from "../../files/replace.js";
import { copyFor, copyIn } from "../copies.js";
import type { Marked } from "../marker/marker.js";
import type { Heading, MarkerThread } from "../marker/threads.js";
import { Authors, labelsOf } from "./authors.js";
import { feedbackPage } from "./feedback-page.js";
import { FileNames } from "./file-names.js";
import { isNotebookOrPage, type HandInFile } from "./files.js";
import type { Student } from "./roster.js";
import { scored, type Row } from "./rows.js";

export interface Marking {
  title: string;
  questions: Heading[];
  threads: MarkerThread[];
  students: Student[];
  secret?: string;
  outputDir: string;
  onMarked(file: string, done: number): void;
}

/** The class page shows this much of an answer. A feedback page has the rest. */
const LONGEST_KEPT = 2_000;

export async function markFiles(files: HandInFile[], marking: Marking): Promise<Row[]> {
  const { title, questions, students, secret, outputDir } = marking;
  const [labels, authors, names] = [labelsOf(files), new Authors(students), new FileNames()];
  const owners = new Map(secret ? students.map((one) => [copyFor(one, secret), one]) : []);
  const pages = files.map(({ file }) => `feedback/${names.for(file.replace(/\.\w+$/, ""))}.html`);

  async function rowFor(index: number, thread: MarkerThread): Promise<Row> {
    const [handIn, label] = [files[index], labels.get(files[index])];
    const { file, modified } = handIn;
    let student = label ? authors.labelled(label) : authors.namedIn(file.replace(/\.\w+$/, ""));
    let marked: Marked;
    try {
      if (!isNotebookOrPage(file) && !/\.(json|txt)$/i.test(file)) {
        throw new InputError(`cannot read ${file}: it is not a notebook or a page's hand-in`);
      }
      const bytes = await handIn.read();
      const owner = secret ? owners.get(copyIn(decode(bytes))!) : undefined;
      if (!label) student ??= owner;
      // Someone who is not on the roster by name may still hold a copy that was made from it.
      const holder = student ?? owner;
      marked = await thread.mark({
        file,
        bytes,
        copy: secret && holder && copyFor(holder, secret),
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      marked = { problem: error.message };
    }
    const typed = "name" in marked ? marked.name?.trim().slice(0, 100) : undefined;
    if (typed && !label && !secret) student ??= authors.namedIn(typed, true);
    const name = student?.name ?? label?.name ?? typed;
    const about = { file, name, student, label, order: label?.upload ?? modified, others: [] };
    const row = { ...about, ...scored(questions, marked), page: pages[index] };
    await replaceFile(join(outputDir, row.page), feedbackPage(title, row));
    const results = row.results.map((mark) => ({
      ...mark,
      answer: mark.needsPerson || mark.draft ? mark.answer?.slice(0, LONGEST_KEPT) : undefined,
      evidenceHtml: undefined,
    }));
    return { ...row, results };
  }

  const rows: Row[] = [];
  let [next, done] = [0, 0];
  await Promise.all(
    marking.threads.map(async (thread) => {
      for (let index = next++; index < files.length; index = next++) {
        rows[index] = await rowFor(index, thread);
        marking.onMarked(files[index].file, ++done);
      }
    }),
  );
  return rows;
}
