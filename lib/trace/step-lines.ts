// Two ways to set out steps with no word for them: between arrows, and by what each step takes.
import type { Line } from "../input/lines.js";
import { ARROW } from "../input/tidy.js";
import { wordsIn } from "./shapes/row.js";
import { keyFor } from "./shapes/shape.js";
import { shapeOf } from "./shapes/shapes.js";
import type { Form } from "./trace.js";

export interface StepLine extends Line {
  /** The step whose key or token opens it, and what follows that. */
  subject?: { step: number; rest: string };
}

const OPENING = /^(?:after )?(\S+(?: \S+)??) *(:|(?:-+|=+)>|→) *(.*)$/i;
const FIRST_CELL = /^\|? *([^\s|,]+(?: [^\s|,]+)?)( *[|\t,]| {2})(.*)$/;

/** One line of whole states with arrows between them is a line for each. */
export function withArrowsParted(lines: Line[], { columns }: Form): Line[] {
  const [line, another] = lines;
  const isRow = shapeOf(columns[0]).isRow && columns.every(({ shape }) => shape !== "chains");
  const parts = isRow && line && !another ? line.text.split(ARROW) : [];
  const isState = (part: string): boolean =>
    wordsIn(part, columns[0]).length > 1 ||
    (/^ *\p{L}{2,} *$/u.test(part) && part.trim().length === columns[0].width);
  const areStates = parts.length > 2 && parts.slice(1, -1).some(isState);
  return areStates ? parts.map((part) => ({ ...line, text: part.trim() })) : lines;
}

/** Only if each step has its line, in order. One alone could be a slot, or a step's number. */
export function withSubjects(lines: Line[], form: Form): StepLine[] {
  const { subjects = [] } = form;
  const opening = (line: Line | undefined, i: number, pattern: RegExp): StepLine | undefined => {
    const [, name, mark, rest] = pattern.exec(line?.text.slice(0, 10_000) ?? "") ?? [];
    const isNamed = name && subjects[i].includes(String(keyFor(name, form) ?? name.toLowerCase()));
    const isList = isNamed && pattern === OPENING && mark !== ":" && rest.search(ARROW) >= 0;
    return isNamed && !isList ? { ...line!, subject: { step: i + 1, rest } } : undefined;
  };
  // A first cell may be a value, unless a header says otherwise.
  const [, corner = ""] = FIRST_CELL.exec(lines[0]?.text.slice(0, 200)) ?? [];
  const hasHeader = /^\p{L}+$/u.test(corner) && keyFor(corner, form) === undefined;
  const patterns = hasHeader ? [OPENING, FIRST_CELL] : [OPENING];
  for (const pattern of subjects.length > 1 ? patterns : []) {
    const from = lines.slice(0, 3).findIndex((line) => opening(line, 0, pattern));
    const found = subjects.map((_, i) => opening(lines[from + i], i, pattern));
    // "3: 3" may be a slot and its key.
    const isSlot = subjects.at(-1)!.includes(found.at(-1)?.subject!.rest ?? "");
    if (from >= 0 && !isSlot && found.every((line) => line !== undefined))
      return lines.toSpliced(from, found.length, ...found);
  }
  return lines;
}
