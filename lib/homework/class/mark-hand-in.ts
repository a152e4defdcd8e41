// Marks one student's files as one hand-in.
import { InputError } from "../../errors.js";
import { plainText } from "../../files/decode.js";
import { isAttempted, notAttempted, notMarked, type Finding } from "../marker/finding.js";
import type { Marked } from "../marker/marker.js";
import type { Heading, MarkerThread } from "../marker/threads.js";
import { chooseAmong, lead, type Attempt } from "./attempts.js";
import { isNotebookOrPage, isZip } from "./files.js";
import { mayBeNotebook, type HandIn, type Upload } from "./hand-ins.js";
import { sum, type Row, type Unread } from "./rows.js";
import { markOf, overridden, type Decision } from "./scores.js";

/**
 * Marks those of a hand-in's files that are not notebooks. They come earliest first, where `lead`
 * can tell. It gives findings by question id, and the reason for each file that it did not use,
 * which is empty if it has none to add.
 * `fallbacks` stand for questions that nothing else attempts.
 */
export type MarkOthers = (files: Upload[]) => Promise<{
  findings: Map<string, Finding>;
  problems: Map<Upload, string>;
  fallbacks: Map<string, Finding>;
}>;

export interface Rules {
  questions: Heading[];
  isPartial?: boolean;
  markOthers?: MarkOthers;
}

const LONGEST_SHOWN = 20_000;

/** `decisions` are the teacher's, by question id. */
export async function markHandIn(
  handIn: HandIn,
  decisions: Map<string, Decision>,
  thread: MarkerThread,
  { questions, isPartial, markOthers }: Rules,
): Promise<Row> {
  const files = handIn.files.toSorted(lead);
  const attempts: Attempt[] = [];
  const problems = new Map<Upload, string>();
  for (const file of files) {
    const marked = await asNotebook(file, thread, handIn.copy);
    if ("problem" in marked) problems.set(file, marked.problem);
    else {
      const marks = questions.map((one, i) => markOf(one, marked.findings[i], isPartial));
      attempts.push({ file, ...marked, score: sum(marks.map(({ score }) => score)) });
    }
  }
  const rest = [...problems.keys()].filter(({ file }) => !isNotebookOrPage(file));
  const other = rest.length > 0 ? await markOthers?.(rest) : undefined;
  for (const file of other ? rest : []) {
    if (other!.problems.has(file))
      problems.set(file, other!.problems.get(file) || problems.get(file)!);
    else problems.delete(file);
  }

  const { chosen, query } = chooseAmong(attempts);
  const isRead = !!chosen || !!other?.findings.size;
  const isMarked = isRead || [...decisions.values()].some(({ score }) => score !== undefined);
  const lacking =
    isRead || files.length === 0 ? notAttempted() : notMarked("No file could be read.");
  const results = (isMarked ? questions : []).map((question, i) => {
    const found = [
      other?.findings.get(question.id),
      chosen?.findings[i],
      other?.fallbacks.get(question.id),
    ];
    const finding = found.find((one) => one && isAttempted(one)) ?? found.find(Boolean) ?? lacking;
    return overridden(markOf(question, finding, isPartial), decisions.get(question.id));
  });
  const isAllDecided =
    isMarked && questions.every(({ id }) => decisions.get(id)?.score !== undefined);
  const unread: Unread[] = [];
  for (const [file, problem] of problems) {
    const isSeen = file.isConfirmed || (isAllDecided && !isRead);
    unread.push({ file: file.file, problem, text: await textOf(file), isSeen });
  }
  const counted = chosen?.file ?? files.find((file) => !problems.has(file)) ?? files[0];
  const others = files.flatMap((upload): Row["others"] => {
    const { file } = upload;
    const attempt = attempts.find((one) => one.file === upload);
    if (upload === counted || !(attempt || isNotebookOrPage(file))) return [];
    if (!attempt) return [{ file, status: "unreadable", score: 0 }];
    return [{ file, status: "marked", score: attempt.score, answers: answersIn(attempt, chosen!) }];
  });
  return {
    ...handIn,
    file: counted?.file ?? null,
    files: files.map(({ file }) => file),
    confirmed: files.filter(({ isConfirmed }) => isConfirmed).map(({ file }) => file),
    label: counted?.label && { ...counted.label, isLate: isLate(files, attempts, chosen) },
    status: isMarked ? "marked" : counted ? "unreadable" : "missing",
    problem: isMarked ? undefined : unread[0]?.problem,
    score: sum(results.map(({ score }) => score)),
    outOf: sum(questions.map(({ points }) => points)),
    results,
    others,
    query,
    unread,
    decisions,
  };
}

async function asNotebook(upload: Upload, thread: MarkerThread, copy?: string): Promise<Marked> {
  const { file, read } = upload;
  try {
    if (mayBeNotebook(upload)) return await thread.mark({ file, bytes: await read(), copy });
    // A zip that would not open says why.
    if (isZip(file)) await read();
    return { problem: `cannot read ${file}: it is not a notebook or a page's hand-in` };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

/** An attempt that does not count cannot make the hand-in late. */
function isLate(files: Upload[], attempts: Attempt[], chosen?: Attempt): boolean {
  const unused = attempts.filter((one) => one !== chosen).map(({ file }) => file);
  return files.some((file) => file.label?.isLate && !unused.includes(file));
}

/** Where an attempt differs from the one that counts. */
function answersIn({ findings }: Attempt, chosen: Attempt): string {
  return findings
    .filter(({ answer }, i) => answer !== chosen.findings[i].answer)
    .map(({ answer }) => answer?.trim() || "(no answer)")
    .join("\n\n");
}

async function textOf({ file, read }: Upload): Promise<string | undefined> {
  try {
    const text = plainText(await read(), file);
    const isSaved = /\.ipynb$/i.test(file) || text.length > LONGEST_SHOWN;
    return isSaved && isNotebookOrPage(file) ? undefined : text.slice(0, LONGEST_SHOWN);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
