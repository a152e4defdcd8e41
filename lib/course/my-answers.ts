// What a learner hands in: each question that they attempted, in words, and their own answer.
import { listing, paragraph, room, strong, type Answer, type Block } from "../document/model.js";
import { InputError } from "../errors.js";
import type { Given } from "../input/given.js";
import { recordIn } from "../marking/result.js";
import { tagsOf } from "../notebook/tags.js";
import type { Cell, CodeCell, Notebook } from "../notebook/types.js";
import { nameLine, questionInWords } from "./exam.js";
import { literalCall } from "./literal-call.js";
import { readPaper } from "./paper-cell.js";
import { questionsOn } from "./paper.js";
import type { SetQuestion } from "./question-set.js";
import { questionBlocks } from "./sheet.js";
import { topicExercises } from "./topics.js";

interface Attempt {
  /** Its paragraphs. */
  question: string[];
  answer: string;
  isProse?: boolean;
}

/** What a text box holds until it is written in. */
const PLACEHOLDER = /^\s*(?:\*Your \w+\*)?\s*$/;
const PLUMBING =
  /^import\s*\{[^}]*\}\s*from\s*["']algorithms-workbook["'];?$|^check\([^()]*\);?$/gm;

/** It reads the cells' sources, and runs nothing. */
export function myAnswers(notebook: Notebook, title: string, name?: string): Answer {
  let section = "Exercise";
  const attempts = notebook.cells.flatMap((cell) => {
    const tags = tagsOf(cell);
    if (tags.includes("solution") || tags.includes("teacher")) return [];
    if (tags.includes("exercise")) return attemptsIn(cell, section);
    if (cell.cell_type === "markdown") {
      const headings: string[] = cell.source.match(/(?<=^#{2,6} ).+/gm) ?? [];
      section = headings.findLast((heading) => !/^your turn$/i.test(heading)) ?? section;
    }
    return isAdded(cell)
      ? [{ question: ["My own cell"], answer: withoutPlumbing(cell.source) }]
      : [];
  });
  const written = attempts.filter(({ answer }) => answer.trim() !== "");
  const blocks = written.map(({ question, answer, isProse }, i): Block =>
    room(0, [
      ...questionBlocks(String(i + 1), question),
      ...(isProse
        ? answer.split(/\n\s*\n/).map((text) => paragraph(text))
        : [listing(answer.replace(/^\s*\n|\s+$/g, ""))]),
    ]),
  );
  const named = name ? paragraph(strong("Name: "), name) : nameLine;
  const body = blocks.length > 0 ? blocks : [paragraph("No question has been attempted.")];
  return { kind: "answer", title, blocks: [named, ...body], data: () => written };
}

function attemptsIn(cell: Cell, section: string): Attempt[] {
  const { source } = cell;
  if (cell.cell_type !== "code")
    return PLACEHOLDER.test(source) ? [] : [{ question: [section], answer: source, isProse: true }];
  const paper = readPaper(source);
  if (paper) {
    return questionsOn(paper).map(({ prompt }, i) => ({
      question: prompt.split("\n"),
      answer: paper.rows[i].answer,
    }));
  }
  const title = titlesIn(cell).join("; ") || section;
  const [topic, input, written, options] = literalCall(source, "checkWritten")?.values ?? [];
  if (typeof written === "string")
    return [{ question: wordsFor(topic, input, options) ?? [title], answer: written }];
  const [id, typed] = literalCall(source, "check")?.values ?? [];
  if (typeof typed === "string") {
    const exercise = topicExercises[String(id)];
    const choices = exercise?.takes === "text" ? exercise.options : undefined;
    const chosen = /^[a-z]$/i.test(typed) && choices?.[parseInt(typed, 36) - 10];
    return [{ question: [exercise?.title ?? title], answer: chosen || typed, isProse: true }];
  }
  return isUntouched(cell) ? [] : [{ question: [title], answer: withoutPlumbing(source) }];
}

function wordsFor(topic: unknown, input: unknown, given: unknown): string[] | undefined {
  const flags = Object.entries(Object(given)).filter(([name]) => !/^(?:reason|exact)$/.test(name));
  const options = Object.fromEntries(flags) as SetQuestion["options"];
  try {
    return questionInWords({ topic: String(topic), input: input as Given, options });
  } catch (error) {
    // A topic that a cell declares is known only once that cell has run.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function titlesIn({ outputs }: CodeCell): string[] {
  return outputs.flatMap((output) => recordIn(output)?.title ?? []);
}

/** A stub that is partly filled in is still an attempt. */
function isUntouched({ source }: CodeCell): boolean {
  const inner = source.replace(/\/\/.*|\/\*[^]*?\*\//g, "").match(/^[ \t]+\S.*/gm) ?? [];
  const isGiven = (line: string): boolean =>
    /todo\(\)|^\s*(?:private |constructor\(|\}\s*$)/.test(line);
  return /\btodo\(\)/.test(source) && inner.every(isGiven);
}

/** A page marks the cells that its reader has changed or added. */
function isAdded(cell: Cell): boolean {
  return cell.cell_type === "code" && Object(cell.metadata.workbook).edited === true;
}

function withoutPlumbing(source: string): string {
  return source.replace(PLUMBING, "");
}
