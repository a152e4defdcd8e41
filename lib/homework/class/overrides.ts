// The teacher's own word: scores, comments, and whose a file is. A bad row stops the run.
import { listed, quoted, shortened } from "../../document/wording.js";
import { InputError, naming } from "../../errors.js";
import { readWholeFile } from "../../files/read.js";
import type { Heading } from "../marker/threads.js";
import type { Authors } from "./authors.js";
import type { HandInFile } from "./files.js";
import type { HandIn } from "./hand-ins.js";
import { words, type Student } from "./roster.js";
import type { Decision } from "./scores.js";
import { readingsOf } from "./sheet.js";

const columns = ["student", "question", "score", "comment", "file", "answer"] as const;
type Line = Record<(typeof columns)[number], string> & { number: number };

const LARGEST_MEGABYTES = 20;
const MOST_FAULTS = 10;

export class Overrides {
  static async read(path: string): Promise<Overrides> {
    const bytes = await readWholeFile(path, LARGEST_MEGABYTES);
    return new Overrides(
      naming(`cannot read ${path}`, () => linesIn(bytes)),
      path,
    );
  }

  constructor(
    private readonly lines: Line[] = [],
    private readonly path = "",
  ) {}

  /** From the rows with no question. A group's file has a row for each member. */
  owners(files: HandInFile[], authors: Authors): Map<HandInFile, Student[]> {
    const owners = new Map<HandInFile, Student[]>();
    this.each(({ student, question, score, comment, file: name }) => {
      if (question) return;
      if (score || comment || !name) {
        throw new InputError("give a question, or else only a student and a file.");
      }
      const file = fileCalled(name, files);
      const isNobodys = authors.students.length === 0 || /^nobody$/i.test(student);
      const named = isNobodys ? [] : [theOne(authors.called(student), student)];
      owners.set(file, [...new Set([...(owners.get(file) ?? []), ...named])]);
    });
    return owners;
  }

  /** For each hand-in, by question id. */
  decisions(
    handIns: HandIn[],
    questions: Heading[],
    authors: Authors,
  ): Map<HandIn, Map<string, Decision>> {
    const decisions = new Map(handIns.map((one) => [one, new Map<string, Decision>()]));
    const find = finder(handIns, authors);
    const earlier = new Map<Decision, number>();
    this.each((line) => {
      if (!line.question) return;
      const { id, points } = questionCalled(line.question, questions);
      const own = decisions.get(find(line))!;
      // The file may have been replaced since, but it is still a file's name.
      if (line.file && !/\.\w+$/.test(line.file) && !line.answer) fileCalled(line.file, []);
      const [comment, answer] = [line.comment || undefined, line.answer.toLowerCase() || undefined];
      const decision = { score: scoreIn(line.score, points), comment, answer };
      if (decision.score === undefined && !comment) return;
      const twin = own.get(id);
      if (twin && (twin.score !== decision.score || twin.comment !== comment)) {
        throw new InputError(`row ${earlier.get(twin)} is for the same answer, and differs.`);
      }
      own.set(id, decision);
      earlier.set(decision, line.number);
    });
    return decisions;
  }

  private each(use: (line: Line) => void): void {
    const faults = this.lines.flatMap((line) => {
      try {
        use(line);
        return [];
      } catch (error) {
        if (error instanceof InputError) return [`row ${line.number}: ${error.message}`];
        throw error;
      }
    });
    if (faults.length === 0) return;
    throw new InputError(
      `cannot use ${this.path}: ${shortened(faults, MOST_FAULTS, "…").join("\n")}`,
    );
  }
}

function linesIn(bytes: Uint8Array): Line[] {
  for (const { rows, delimiter } of readingsOf(bytes)) {
    const isHeader = (row: string[]): boolean => {
      const titles = row.map(words);
      return titles.includes("student") && (titles.includes("question") || titles.includes("file"));
    };
    const header = rows.findIndex(isHeader);
    if (header < 0) continue;
    const titles = rows[header].map(words);
    const twice = columns.find((name) => titles.indexOf(name) !== titles.lastIndexOf(name));
    if (twice) throw new InputError(`it has two columns called ${quoted(twice)}.`);
    if (titles.includes("question") && !titles.includes("score") && !titles.includes("comment")) {
      throw new InputError('it needs a column called "score" or "comment".');
    }
    // A spreadsheet pads every row alike, so one that is longer has a stray delimiter.
    const isEven = rows.slice(header + 1).some((cells) => cells.length <= titles.length);
    return rows.flatMap((cells, i) => {
      if (i <= header || isHeader(cells) || !cells.join("").trim()) return [];
      if (cells.length > titles.length && (isEven || cells.slice(titles.length).join("").trim())) {
        throw new InputError(
          `row ${i + 1} has more values than there are headings. Put quotation marks around a value that holds ${quoted(delimiter)}.`,
        );
      }
      const entries = columns.map((name) => [name, textIn(cells[titles.indexOf(name)])]);
      return [{ ...Object.fromEntries(entries), number: i + 1 }];
    });
  }
  throw new InputError("it needs a row of headings: student, question, score, comment and file.");
}

/** An apostrophe keeps a spreadsheet from taking text for a formula. */
function textIn(cell = ""): string {
  return cell
    .trim()
    .normalize()
    .replace(/\r\n?/g, "\n")
    .replace(/^'(?=[=+\-@＝＋－＠])/, "");
}

function scoreIn(text: string, points: number): number | undefined {
  if (!text) return undefined;
  const score = /^(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : NaN;
  if (score <= points) return score;
  throw new InputError(`the score ${quoted(text)} is not a number from 0 to ${points}.`);
}

function questionCalled(text: string, questions: Heading[]): Heading {
  const alike = questions.filter(({ id }) => words(id) === words(text));
  const found = questions.find(({ id }) => id === text) ?? (alike.length === 1 && alike[0]);
  if (found) return found;
  const ids = shortened(
    questions.map(({ id }) => quoted(id)),
    12,
    "…",
  );
  throw new InputError(`there is no question ${quoted(text)}. There are ${listed(ids)}.`);
}

/** A file's name loses the folders that all share, so it may have been longer or shorter before. */
function fileCalled<File extends HandInFile>(text: string, files: File[]): File {
  const name = text.replaceAll("\\", "/");
  const exact = files.filter(({ file }) => file.normalize() === name);
  const ending = (): File[] =>
    files.filter(({ parts }) => `/${parts.join("/")}`.normalize().endsWith(`/${name}`));
  const found = exact.length > 0 ? exact : ending();
  if (new Set(found.map(({ file }) => file)).size === 1) return found[0];
  throw new InputError(
    `${found.length > 0 ? "several hand-ins are" : "no hand-in is"} called ${quoted(text)}.`,
  );
}

/** A hand-in is found by its student, or else by one of its files. */
function finder(handIns: HandIn[], authors: Authors): (line: Line) => HandIn {
  const byStudent = new Map(handIns.map((one) => [one.student, one]));
  const unlisted = handIns.filter(({ student }) => !student);
  const all = handIns.flatMap(({ files }) => files);
  return ({ student, file }) => {
    if (student && authors.called(student).length > 0) {
      return byStudent.get(theOne(authors.called(student), student))!;
    }
    if (file && (!student || authors.students.length === 0)) {
      const found = fileCalled(file, all);
      return theOne(
        handIns.filter(({ files }) => files.includes(found)),
        file,
      );
    }
    const isCalled = ({ name, files }: HandIn): boolean =>
      [
        name,
        ...files.flatMap(({ file, label }) => [file, file.replace(/\.\w+$/, ""), label?.id]),
      ].some((one) => one && words(one) === words(student));
    return theOne(unlisted.filter(isCalled), student);
  };
}

function theOne<T>(found: T[], text: string): T {
  if (found.length === 1) return found[0];
  if (!text) throw new InputError("it names no student.");
  throw new InputError(
    found.length === 0
      ? `there is no student ${quoted(text)}.`
      : `${quoted(text)} fits ${found.length} students. Give the ID.`,
  );
}
