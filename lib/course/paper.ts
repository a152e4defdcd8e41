import { display } from "../document/display.js";
import { listing, section } from "../document/model.js";
import { bundleOf } from "../document/show.js";
import { InputError } from "../errors.js";
import { requireWhole } from "../input/whole-number.js";
import type { Marking } from "../marking/marking.js";
import { submit } from "../marking/submit.js";
import { kindNamed, promptBlocks, questionsOf, typedSeed, type AskedQuestion } from "./kinds.js";
import { markWritten, needingReason } from "./written.js";

const MOST_ROWS = 100;

/** A set of practice questions with a learner's answers. All of it is kept in a cell's source. */
export interface Paper extends PaperSettings {
  rows: PaperRow[];
}

export interface PaperSettings {
  /** The same seed gives the same questions. */
  seed: number | string;
  /** Stands for one student, who gets other numbers. `workbook assign` writes it. */
  copy?: string;
  /** Shows each question's answer, folded. */
  key?: boolean;
  /** A page then offers no key and no new questions. */
  homework?: boolean;
  /** How many questions of earlier papers each mistake was made in. A page keeps the count. */
  mistakes?: Record<string, number>;
  /** The topics that its reader chose. New questions keep to them. */
  topics?: string[];
  /** All of it has been checked, so a question that is left blank or unreadable is a miss. */
  checked?: boolean;
}

export interface PaperRow {
  /** A topic, or another kind of question, such as "queue-stacks". */
  kind: string;
  answer: string;
  /** Typed in a page, and not yet checked. */
  draft?: boolean;
  /** It is here because its kind was missed on the last paper. */
  again?: boolean;
  /** It has been answered wrongly, with these named mistakes, or its key was looked at. */
  missed?: string[];
}

/** Shows a question of each row's kind, and marks the row's answer to it. */
export function checkPractice(settings: PaperSettings, rows: PaperRow[]): void {
  questionsOn({ ...settings, rows }).forEach((question, i) => {
    const { kind, key } = question;
    const blocks = promptBlocks(question, i + 1);
    if (settings.key) blocks.push({ kind: "hidden", summary: "Key", blocks: [listing(key)] });
    display(bundleOf(section("", blocks)));
    const title = `Practice question ${i + 1} (${kind.name})`;
    const mark = (typed: string): Marking => markRow(question, typed);
    submit(
      `practice-${i + 1}-${kind.name}`,
      { title, takes: "text", question: question.prompt, points: kind.topic.points, mark },
      rows[i].answer,
    );
  });
}

/** Refuses a paper that is not well formed. */
export function questionsOn({ seed, copy, rows }: Paper): AskedQuestion[] {
  const isRow = (row: PaperRow): boolean => typeof row?.answer === "string";
  if (!["number", "string"].includes(typeof seed) || !Array.isArray(rows) || !rows.every(isRow)) {
    throw new InputError(
      "checkPractice takes a seed, then a kind and an answer for each question, as in " +
        'checkPractice({ seed: 7 }, [{ kind: "stack", answer: `` }]).',
    );
  }
  requireWhole("The number of questions", rows.length, 1, MOST_ROWS);
  const wanted = rows.map(({ kind }) => kindNamed(kind));
  return questionsOf(wanted, typedSeed(seed), copy);
}

export function markRow(question: AskedQuestion, answer: string): Marking {
  const { kind, input, options = {}, answerForm } = question;
  const topic = { ...kind.topic, answerForm, answerFormOf: undefined };
  const marking = markWritten(topic, input, options, answer.replace(/^\n/, ""));
  return kind.asksWhy ? needingReason(marking) : marking;
}
