// An answer that is a run of states. It never sees the key, and uses every token or fails.
import { quoted } from "../document/wording.js";
import { linesOf, Unreadable, type Line } from "../input/lines.js";
import { withStarsKept } from "./expressions.js";
import { piecesOf, type Piece } from "./pieces.js";
import { refuseDoubtful } from "./refusals.js";
import { slotOf } from "./shapes/chains.js";
import { wordsIn } from "./shapes/row.js";
import { keyFor, Misfit } from "./shapes/shape.js";
import { shapeOf } from "./shapes/shapes.js";
import { countsUp, SAME, type Stated } from "./stated.js";
import { columnOf, hasSlots, UNCHANGED, type Claim, type Column, type Form } from "./trace.js";
import { wholeStates } from "./whole-states.js";

export function parseStates(written: string | Line[], form: Form): Claim[] {
  const lines = typeof written === "string" ? linesOf(withStarsKept(written, form)) : written;
  const { parseAnswer } = shapeOf(form.columns[0]);
  if (parseAnswer) return parseAnswer(lines, form);
  const pieces = withNumbersRead(withoutIndexRows(piecesOf(lines, form), form), form);
  const stated = wholeStates(gathered(pieces, form), form);
  const last = pieces.at(-1);
  if (last?.label?.step !== undefined && !last.text && stated[0] && !stated[0].isLabelled)
    throw new Unreadable(last.line, "does each label belong to the line above it, or below?");
  refuseDoubtful(stated, form);
  return stated.map(({ step, column, line, text, slots, mayBeIndex }) => {
    const shape = shapeOf(column);
    try {
      if (slots && !shape.fromSlots) throw new Misfit(`the ${column.labels[0]} has no slots`);
      const length = column.width ?? column.slots?.length ?? 0;
      const value = slots
        ? shape.fromSlots!(
            Array.from({ length }, (_, i) => slots.get(i) ?? ""),
            column,
            form,
          )
        : SAME.test(text)
          ? UNCHANGED
          : shape.parse(text, column, form);
      return { step, column: column.name, value, line, mayBeIndex };
    } catch (error) {
      throw error instanceof Misfit ? new Unreadable(line, error.message) : error;
    }
  });
}

function withoutIndexRows(pieces: Piece[], form: Form): Piece[] {
  const [column] = form.columns;
  return pieces.filter(({ line, label, number, text }) => {
    const isNamed = label?.heads && label.step === undefined && label.slot === undefined;
    if (number || (label && !isNamed)) return true;
    const words = wordsIn(text, { ...column, gap: undefined });
    if (words.length < 2) return true;
    if (!countsUp(words)) {
      if (label?.heads !== "position" || label.column) return true;
      throw new Unreadable(line, "are these positions, or values?");
    }
    if (label?.heads === "slot" && !form.columns.some(({ width }) => width === words.length))
      throw new Unreadable(line, "does it head the values, or only some of their slots?");
    return (
      !isNamed &&
      (words.length !== column.width || words.every((word) => keyFor(word, form) !== undefined))
    );
  });
}

/** Bare numbers are slots, or line numbers. Any that do not count up could mean anything. */
function withNumbersRead(all: Piece[], { columns }: Form): Piece[] {
  const pieces = withLeadingNumbers(all, columns[0]);
  const sizes = pieces
    .filter(({ number }) => number?.maybeSlot)
    .map(({ text }) => (SAME.test(text) ? columns[0].width : wordsIn(text, columns[0]).length));
  const hasChains = columns.some(({ shape }) => shape === "chains");
  const areStates = hasChains
    ? columns[0].shape !== "chains" && sizes.every((size) => size === columns[0].width)
    : columns[0].width === undefined || sizes.some((size) => size! > 1);
  const areSteps = areStates && !pieces.some(({ label }) => typeof label?.step === "number");
  const isStep = ({ number }: Piece): boolean => !!number && (areSteps || !number.maybeSlot);
  const numbered = pieces.filter(isStep);
  if (numbered.length > 0 && !countsUp(numbered.map(({ number }) => number!.value)))
    throw new Unreadable(numbered[0].line, "the steps are not numbered 1, 2, 3 and so on");
  return pieces.map((piece) => {
    if (!piece.number) return piece;
    return { ...piece, label: isStep(piece) ? {} : { slot: String(piece.number.value) } };
  });
}

/** Rows that are all one too long, and whose first cells count up, are numbered. */
function withLeadingNumbers(pieces: Piece[], column: Column): Piece[] {
  const rows = pieces.filter(({ label, number }) => !label && !number);
  const words = rows.map(({ text }) => wordsIn(text, column));
  if (rows.length < 2 || words.some(({ length }) => length - 1 !== column.width)) return pieces;
  if (!countsUp(words.map(([first]) => first))) return pieces;
  return pieces.map((piece) => {
    const [found, figures] = (!piece.label && !piece.number && /^\W*(\d+)/.exec(piece.text)) || [];
    const number = { value: Number(figures), maybeSlot: false };
    return found ? { ...piece, number, text: piece.text.slice(found.length) } : piece;
  });
}

/** A label holds for what follows it, until that column has been stated. */
function gathered(pieces: Piece[], form: Form): Stated[] {
  const [first] = form.columns;
  const slotted = form.columns.find(({ shape }) => shape === "chains") ?? first;
  // A table's slots may be listed in any order, such as the one in which they were filled.
  const places = pieces.flatMap(({ label }) => label?.slot ?? []);
  const isOneTable = hasSlots(first) && new Set(places).size === places.length;
  const stated: Stated[] = [];
  let heading: { step?: Claim["step"]; line?: Line; done: Set<Column> } = { done: new Set() };
  let [named, isLabelled, lastSlot]: [Column | undefined, boolean, number] = [undefined, false, -1];
  for (const [i, { label = {}, line, text, ...piece }] of pieces.entries()) {
    // Under a step's heading, "Result" is that step's. Above everything, it is a title.
    const isOwnResult = typeof heading.step === "number" && !heading.done.has(first);
    const isTitle = !text && stated.length === 0 && pieces[i + 1]?.line !== line;
    const isVague = label.step === "last" && (isOwnResult || isTitle);
    const isSame = label.step === heading.step && label.slot !== undefined;
    if (label.step !== undefined && !isVague && !isSame) {
      if (label.step === "start" && typeof heading.step === "number")
        throw new Unreadable(line, "is this the start of the question, or of a step?");
      if (heading.line === line && heading.done.size === 0)
        throw new Unreadable(line, "which step is this?");
      heading = { step: label.step, line, done: new Set() };
    }
    // A line's number opens a step, and the start or the result is over once it has been stated.
    const isNextSlot = label.slot !== undefined && !!stated.at(-1)?.slots;
    const goesOn = isNextSlot && (heading.step === "last" || heading.line === line);
    const isOver = typeof heading.step === "string" && heading.done.has(first) && !goesOn;
    if (label.step === undefined && (isOver || (piece.number && label.slot === undefined)))
      heading = { step: heading.done.size > 0 ? undefined : heading.step, done: new Set() };
    if (label.column) named = columnOf(form, label.column);
    isLabelled ||= Object.keys(label).length > 0 || !!piece.number;
    if (!text && label.slot === undefined) continue;
    const open = stated.at(-1);
    const column =
      named ?? (label.slot === undefined ? first : open?.slots ? open.column : slotted);
    const slot = label.slot === undefined ? undefined : slotIndex(label.slot, column, line);
    const isOpen = open?.slots && open.column === column && heading.done.has(column);
    if (
      slot !== undefined &&
      isOpen &&
      !open.slots!.has(slot) &&
      (open.step !== undefined || slot > lastSlot || isOneTable)
    ) {
      open.slots!.set(slot, text);
      open.isSpread ||= line !== open.line;
    } else {
      const step = heading.done.has(column) ? undefined : heading.step;
      const slots = slot === undefined ? undefined : new Map([[slot, text]]);
      stated.push({ step, column, line, text, slots, isLabelled });
      heading.done.add(column);
    }
    [named, isLabelled, lastSlot] = [undefined, false, slot ?? -1];
  }
  const [top] = stated;
  if (top && !top.isLabelled && countsUp(wordsIn(top.text, first))) top.mayBeIndex = true;
  return stated;
}

function slotIndex(name: string, column: Column, line: Line): number {
  const index = slotOf(name, column);
  if (index >= 0) return index;
  throw new Unreadable(line, `there is no place ${quoted(name)} in the ${column.labels[0]}`);
}
