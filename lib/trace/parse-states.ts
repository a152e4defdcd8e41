// An answer that is a run of states. It never sees the key, and uses every token or fails.
import { quoted } from "../document/wording.js";
import { linesOf, Unreadable, type Line } from "../input/lines.js";
import { ARROW } from "../input/tidy.js";
import { refuseWorking, withStarsKept } from "./expressions.js";
import { piecesOf, type Piece } from "./pieces.js";
import { slotOf } from "./shapes/chains.js";
import { wordsIn } from "./shapes/row.js";
import { keyFor, Misfit } from "./shapes/shape.js";
import { shapeOf } from "./shapes/shapes.js";
import { columnOf, hasSlots, UNCHANGED, type Claim, type Column, type Form } from "./trace.js";

/** One column at one step, as text. */
interface Stated {
  step?: Claim["step"];
  column: Column;
  line: Line;
  text: string;
  slots?: Map<number, string>;
  isLabelled: boolean;
  /** Its slots are on several lines. */
  isSpread?: boolean;
  mayBeIndex?: boolean;
}

const SAME = /^[\s|(]*(?:unchanged|no change|same)[\s|).]*$/i;
/** A row that is further than this from its length is some other layout, and not a slip. */
const MOST_LOST = 2;

export function parseStates(written: string | Line[], form: Form): Claim[] {
  const lines = typeof written === "string" ? linesOf(withStarsKept(written, form)) : written;
  const { parseAnswer } = shapeOf(form.columns[0]);
  if (parseAnswer) return parseAnswer(lines, form);
  const pieces = withNumbersRead(withoutIndexRows(piecesOf(lines, form), form), form);
  const parts = gathered(pieces, form).map((one) => withLettersParted(one, form));
  refuseColumns(parts, form);
  const stated = unwrapped(treesInBlocks(parts, form) ?? withLevelsJoined(parts, form), form);
  const last = pieces.at(-1);
  if (last?.label?.step !== undefined && !last.text && stated[0] && !stated[0].isLabelled)
    throw new Unreadable(last.line, "does each label belong to the line above it, or below?");
  refuseUnplaced(stated, form);
  refuseOtherLayouts(stated, form);
  refuseOvergrown(stated, form);
  refuseStrangers(stated, form);
  refuseWorking(stated.filter(({ column }) => column === form.columns[0]));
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

function countsUp(words: (string | number)[]): boolean {
  const first = Number(words[0]);
  return (first === 0 || first === 1) && words.every((word, i) => Number(word) === first + i);
}

function withoutIndexRows(pieces: Piece[], form: Form): Piece[] {
  const [column] = form.columns;
  return pieces.filter(({ label, number, text }) => {
    const isNamed = label?.heads && label.step === undefined && label.slot === undefined;
    if (number || (label && !isNamed)) return true;
    const words = wordsIn(text, { ...column, gap: undefined });
    if (words.length < 2 || !countsUp(words)) return true;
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

/** A whole row of letters may be run together, as in DEBCA. */
function withLettersParted(stated: Stated, form: Form): Stated {
  const word = stated.text.trim();
  if (word.length !== stated.column.width || !/^\p{L}+$/u.test(word)) return stated;
  const isRun = !isKey(keyFor(word, form)) && [...word].every((one) => isKey(keyFor(one, form)));
  return isRun ? { ...stated, text: [...word].join(" ") } : stated;
}

/** A tree for each step, one level to a line, with a label or a blank line before each. */
function treesInBlocks(stated: Stated[], form: Form): Stated[] | undefined {
  if (!shapeOf(form.columns[0]).hasLevels || stated.some(({ slots }) => slots)) return undefined;
  const blocks: Stated[][] = [];
  stated.forEach((one, i) => {
    if (i === 0 || one.isLabelled || one.line.number > stated[i - 1].line.number + 1)
      blocks.push([]);
    blocks.at(-1)!.push(one);
  });
  const isTree = (levels: Stated[]): boolean => {
    const keys = levels.flatMap(wordsOf).flatMap((word) => keyFor(word, form) ?? []);
    const isShaped = levels.every((level, depth) => sizeOf(level) <= 2 ** depth);
    return isShaped && timesIn(keys, keys[0]) <= timesIn(form.keys, keys[0]);
  };
  if (blocks.length < 2 || blocks.length === stated.length || !blocks.every(isTree))
    return undefined;
  return blocks.map((levels) => ({ ...levels[0], text: levels.map(({ text }) => text).join(" ") }));
}

/** The state after a lone root still holds it. So lines under one that lack it are its levels. */
function withLevelsJoined(stated: Stated[], form: Form): Stated[] {
  const [first] = form.columns;
  if (!shapeOf(first).hasLevels || first.width !== undefined) return stated;
  // In a heap, a root that is a repeated key may be in the level below it too.
  const [top, ...rest] = stated[0] ? wordsOf(stated[0]).map((word) => keyFor(word, form)) : [];
  const mayRecur = first.shape === "heap" && rest.length === 0 && timesIn(form.keys, top) > 1;
  const areSteps = stated.length === form.names?.length && stated.length > 2;
  if (mayRecur && stated[1] && !stated[1].isLabelled && !areSteps)
    throw new Unreadable(stated[1].line, "is this a step, or a part of the one above?");
  const whole: Stated[] = [];
  let root: unknown;
  for (const one of stated) {
    const keys = wordsOf(one).map((word) => keyFor(word, form));
    const isLevel = root !== undefined && !keys.includes(root as never) && keys.some(isKey);
    if (isLevel && one.step === undefined && one.isLabelled && sizeOf(whole.at(-1)!) === 1)
      throw new Unreadable(one.line, "is this a step, or a part of the one above?");
    if (isLevel && !one.isLabelled) {
      whole.at(-1)!.text += ` ${one.text}`;
      whole.at(-1)!.mayBeIndex = false;
    } else {
      whole.push({ ...one });
      root = keys.length === 1 ? keys[0] : undefined;
    }
  }
  return whole;
}

const timesIn = (list: unknown[], key: unknown): number => list.filter((one) => one === key).length;

const isKey = (key: unknown): boolean => key !== undefined;

/** Short lines that add up to one whole row are that row. */
function unwrapped(stated: Stated[], form: Form): Stated[] {
  const whole: Stated[] = [];
  for (let at = 0; at < stated.length;) {
    const { column, slots, text } = stated[at];
    const isPart = (next?: Stated): boolean => !!next && !next.isLabelled && next.column === column;
    let [end, size] = [at + 1, sizeOf(stated[at])];
    const goesOn = (): boolean =>
      column.width === undefined || column.isOneLine
        ? /,\s*$/.test(stated[end - 1].text)
        : size < column.width;
    if (shapeOf(column).isRow && !slots && !SAME.test(text))
      while (goesOn() && isPart(stated[end])) size += sizeOf(stated[end++]);
    // A stray number among short lines may be a label, and make them add up by chance.
    // So may pairs, which are more likely the keys that were swapped, or a slot and its key.
    const isPair = sizeOf(stated[at]) === 2 && (shapeOf(column).hasLevels || hasSlots(column));
    const isSure =
      end === at + 1 ||
      (!isPair && stated.slice(at, end).every((part) => !hasStranger(part, form)));
    if (size !== (column.width ?? size) || (!isSure && column.width !== undefined)) {
      if (end > at + 2) throw new Unreadable(stated[at].line, "where does this row end?");
      end = at + 1;
    }
    const parts = stated.slice(at, end).map((part) => part.text);
    whole.push({ ...stated[at], text: parts.join(" ") });
    at = end;
  }
  return whole;
}

function wordsOf({ text, slots, column }: Stated): string[] {
  return wordsIn(slots ? [...slots.values()].join(" ") : text, column);
}

function sizeOf(stated: Stated): number {
  return wordsOf(stated).length;
}

/** Does a row that only rearranges the keys hold some other number? */
function hasStranger(stated: Stated, form: Form): boolean {
  return (
    stated.column.width === form.keys.length &&
    !stated.column.gap &&
    wordsOf(stated).some((word) => /\d/.test(word) && keyFor(word, form) === undefined)
  );
}

/** With no header, a state to a column could pass for a state to a line. */
function refuseColumns(stated: Stated[], form: Form): void {
  const { keys, columns } = form;
  const lines = stated.filter(({ column, slots }) => column === columns[0] && !slots);
  if (keys.length < 2 || lines.length < keys.length || columns[0].width !== keys.length) return;
  const sorted = (values: unknown[]): string => values.map(String).sort().join(" ");
  const isWhole = (words: string[]): boolean =>
    words.length === keys.length &&
    sorted(words.map((word) => keyFor(word, form))) === sorted(keys);
  const rows = lines.slice(-keys.length).map(wordsOf);
  const isDown = [1, 2].every((back) => isWhole(rows.flatMap((words) => words.at(-back) ?? [])));
  if (isDown && !rows.every(isWhole))
    throw new Unreadable(lines[0].line, "if each column is a step, give each a header");
}

/** Refuses a state whose step would be a guess. */
function refuseUnplaced(stated: Stated[], { keys }: Form): void {
  const isSame = (a: Stated, b?: Stated): boolean =>
    String(wordsOf(a)) === String(b ? wordsOf(b) : keys);
  const firstNumbered = stated.findIndex(({ step }) => typeof step === "number");
  const lastNumbered = stated.findLastIndex(({ step }) => typeof step === "number");
  const bare = new Map<Column, number>();
  for (const { step, column } of stated)
    if (step === undefined) bare.set(column, (bare.get(column) ?? 0) + 1);
  const isUneven = new Set(bare.values()).size > 1;
  const unplaced = stated.find((one, i) => {
    const above = stated[i - 1];
    if (one.step === "last")
      return (
        (i > 0 && i < lastNumbered) ||
        (i === 1 && above.step === "last" && above.column === one.column)
      );
    // A step may open with the state that it starts from.
    const isSecond =
      typeof one.step === "number" && above?.step === one.step && above.column === one.column;
    if (isSecond && !one.column.isNumeric)
      return !isSame(one, above) && isSame(above, stated[i - 2]);
    if (one.step !== undefined) return false;
    if (isUneven || above?.step === "last") return true;
    if (!above || firstNumbered < 0) return false;
    return i < lastNumbered || !isSame(one, above);
  });
  if (unplaced) throw new Unreadable(unplaced.line, "which step is this?");
}

function isNumberedList(slots: Map<number, string>, length: number): boolean {
  const isOneEach = [...slots.values()].every((text) => /^\s*[\p{L}\d]+\s*$/u.test(text));
  return slots.size === length && isOneEach && countsUp([...slots.keys()]);
}

/** Refuses what would parse, but more likely means something else than is a wrong answer. */
function refuseOtherLayouts(stated: Stated[], form: Form): void {
  const [first] = form.columns;
  const rows = stated.filter(({ column, text }) => column === first && !SAME.test(text));
  const full = rows.filter((one) => sizeOf(one) === first.width).length;
  stated.forEach((one, i) => {
    const { step, column, line, slots, isLabelled } = one;
    const isList = column === first ? shapeOf(first).isRow && !slots : column.shape === "chains";
    if (
      !isList ||
      (column !== first && column.isExtra) ||
      first.width === undefined ||
      SAME.test(one.text)
    )
      return;
    if (one.isSpread && first.width > 3 && isNumberedList(slots!, first.width))
      throw new Unreadable(line, `are these ${column.labels[0]}, or positions in the list?`);
    const size = slots ? sizeOf({ ...one, text: "", column: first }) : sizeOf(one);
    const gaps = slots
      ? [...slots.values()].filter((text) => /^\W*(?:empty|null|none|_)?\W*$/i.test(text) && text)
          .length
      : 0;
    const lost = Math.abs(size - first.width) && Math.abs(size - gaps - first.width);
    const isSlip =
      lost <= MOST_LOST &&
      2 * lost < first.width &&
      (isLabelled || 2 * full >= rows.length) &&
      !(size > first.width && hasStranger(one, form)) &&
      !(size < first.width && (first.isOneLine || shapeOf(first).hasLevels));
    const isUnfinished = slots && size < first.width && typeof step === "number" && !stated[i + 1];
    if (lost > 0 && !isSlip && !isUnfinished)
      throw new Unreadable(line, `it has ${size - gaps} values, and each step has ${first.width}`);
  });
}

/** A state that gains one value at a step cannot be longer. Such a row holds some working too. */
function refuseOvergrown(stated: Stated[], form: Form): void {
  const {
    columns: [first],
    start,
  } = form;
  if (!first.growsByOne) return;
  const rows = stated.filter((one) => one.column === first && !(one.mayBeIndex && sizeOf(one) > 1));
  const atStart = Array.isArray(start[first.name]) ? (start[first.name] as unknown[]).length : 0;
  const isValue = (word: string): boolean => /\d/.test(word) || isKey(keyFor(word, form));
  let reached = 0;
  for (const { step, text, line } of rows) {
    reached = typeof step === "number" ? Math.max(step, 1, reached + 1) : reached + 1;
    const sizes = text.split(ARROW).map((part) => wordsIn(part, first).filter(isValue).length);
    if (sizes.length > 1 && sizes.some((size) => size > 1))
      throw new Unreadable(line, "write only the state that each step ends with");
    const size = sizes.reduce((sum, one) => sum + one);
    if (rows.length > 1 && step !== "last" && size > atStart + reached)
      throw new Unreadable(line, `it has ${size} values, which is too many for this step`);
  }
}

/** In a table of keys, 0 may mean an empty slot, and other numbers may be the keys' slots. */
function refuseStrangers(stated: Stated[], form: Form): void {
  for (const one of stated.filter(({ column }) => column.holdsKeys)) {
    const numbers = wordsOf(one).filter((word) => /^\d+$/.test(word));
    const strangers = numbers.filter((word) => keyFor(word, form) === undefined);
    const areNamesKeys = [...(one.slots?.keys() ?? [])].every((slot) => form.keys.includes(slot));
    if (strangers.includes("0") || strangers.length > (one.slots && areNamesKeys ? 0 : 1))
      throw new Unreadable(one.line, `${quoted(strangers[0])} is not one of the question's values`);
  }
}
