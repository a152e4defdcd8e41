// Some cells hold their question as well as its answer. This tells the two apart without a parser.
import { fingerprint } from "../../cells/fingerprint.js";
import type { Notebook } from "../../notebook/types.js";
import { assignmentOf } from "../../page/identity.js";
import { readWrittenAnswer } from "./written-answer.js";

const paperAnswer = /\banswer: `((?:[^`\\]|\\[^])*)`/g;
const BETWEEN = " #";

/** A cell that calls `checkPractice`: its answers, and all else that its marks depend on. */
export function paperIn(source: string): { frame: string; answers: string[] } | undefined {
  if (!source.includes("checkPractice(")) return undefined;
  const frame = source
    .replace(paperAnswer, "")
    .replace(/\bdraft: true|\bmissed: \[[^\]]*\]|[\s,]/g, "");
  return { frame, answers: [...source.matchAll(paperAnswer)].map(([, answer]) => answer) };
}

/**
 * An answer to a set question is stored under that question, in a slot of its own. So a homework
 * that is set again shows its new questions, and overwrites no answer to the old ones.
 */
export class Slots {
  private readonly isAssigned: boolean;
  private readonly slots: Map<string, string>;

  constructor(notebook: Notebook) {
    this.isAssigned = assignmentOf(notebook) !== undefined;
    this.slots = new Map(notebook.cells.map(({ id, source }) => [id, this.slotFor(id, source)]));
  }

  of(id: string): string {
    return this.slots.get(id) ?? id;
  }

  /** The cell that has this slot. If none has, the slot itself, which is no cell's id. */
  idAt(slot: string): string {
    return this.of(cellOf(slot)) === slot ? cellOf(slot) : slot;
  }

  /** Where work from elsewhere belongs, given the cell as it was asked there. */
  idFor(id: string, asked: string): string {
    return this.idAt(this.slotFor(cellOf(id), asked));
  }

  private slotFor(id: string, source: string): string {
    const question = this.questionIn(source);
    return question ? id + BETWEEN + fingerprint(question) : id;
  }

  /** A lesson's questions are the learner's to change. */
  private questionIn(source: string): string | undefined {
    const frame = paperIn(source)?.frame;
    if (frame?.includes("homework:true")) return /checkPractice\(.*\]\)/.exec(frame)?.[0];
    const { before = "", after = "" } = (this.isAssigned && readWrittenAnswer(source)) || {};
    return /checkWritten\(.*\)/.exec((before + after).replace(/\s/g, ""))?.[0];
  }
}

export function isOtherQuestion(id: string): boolean {
  return id.includes(BETWEEN);
}

function cellOf(slot: string): string {
  return slot.split(BETWEEN)[0];
}
