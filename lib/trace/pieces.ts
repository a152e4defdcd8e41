// Lines and tables cut into pieces: some values, and the label that says where they belong.
import { cellsOf, alignedUnder, SEPARATORS, type Separator } from "../input/answer/cells.js";
import { Unreadable, type Line } from "../input/lines.js";
import { joined, Labels, WORD, type Label } from "./labels.js";
import { slotOf } from "./shapes/chains.js";
import { wordsIn } from "./shapes/row.js";
import { keyFor } from "./shapes/shape.js";
import { withArrowsParted, withSubjects, type StepLine } from "./step-lines.js";
import { hasSlots, type Form } from "./trace.js";

export interface Piece {
  line: Line;
  text: string;
  label?: Label;
  /** A bare number before it: `1)` numbers a line, and `1:` may be a step or a slot. */
  number?: { value: number; maybeSlot: boolean };
}

const MOST_LABEL_WORDS = 12;

export function piecesOf(written: Line[], form: Form): Piece[] {
  const lines = withSubjects(withSlotsDown(withArrowsParted(written, form), form), form);
  const labels = new Labels(form);
  const pieces: Piece[] = [];
  for (let at = 0; at < lines.length;) {
    const table = tableAt(lines, at, form, labels);
    for (const piece of table?.pieces ?? piecesOfLine(lines[at], form, labels)) pieces.push(piece);
    at = table?.end ?? at + 1;
  }
  return pieces;
}

/** A whole table down the page needs no colons: each line begins with its slot's number. */
function withSlotsDown(lines: Line[], { columns: [first] }: Form): Line[] {
  const slot = /^(\d+)(?: *(?:-+>|→)|\s+(?![\s:=|])|$)/;
  const isDown =
    (first.holdsKeys || first.holdsParents) &&
    first.width! > 2 &&
    lines.length === first.width &&
    lines.every(({ text }, i) => slot.exec(text)?.[1] === String(i)) &&
    (first.shape === "chains" || lines.every(({ text }) => wordsIn(text, first).length <= 2));
  return isDown ? lines.map((line) => ({ ...line, text: line.text.replace(slot, "$1: ") })) : lines;
}

function piecesOfLine(line: StepLine, form: Form, labels: Labels): Piece[] {
  if (line.subject) {
    const { step, rest } = line.subject;
    const pieces = piecesOfLine({ ...line, text: rest, subject: undefined }, form, labels);
    return [{ line, text: "", label: { step } }, ...pieces.map((piece) => ({ ...piece, line }))];
  }
  const item = withSlotColon(withoutBullet(line.text, form), form);
  // Where the steps have another name, "Step 2" only numbers a line.
  const [numbering = "", figures] =
    /^\(?(\d{1,7})(?:\)|\.(?![\d.]))\s*(?=[^\s),])/.exec(item) ??
    (form.unit === "Step" ? null : /^step (\d{1,7})\b(?:[.:)]| - )?\s*/i.exec(item)) ??
    [];
  const text = item.slice(numbering.length);
  const words = [...text.matchAll(WORD)];
  const endOf = (i: number): number => words[i].index + words[i][0].length;
  const colonAfter = (i: number): number =>
    /^(?:\(\))?[\s\])]{0,9}(?::|=(?!=*>))/.exec(text.slice(endOf(i), endOf(i) + 12))?.[0].length ??
    0;
  const number = figures ? { value: Number(figures), maybeSlot: false } : undefined;
  const pieces: Piece[] = [{ line, text: "", number }];
  let from = 0;
  for (let i = 0; i < words.length; i++) {
    const word = words[i][0];
    const isValue = /^-?\d+$/.test(word) || keyFor(word, form) !== undefined;
    if (isValue && i > 0 && !colonAfter(i)) continue;
    if (/^no change/i.test(text.slice(words[i].index, endOf(i) + 7))) continue;
    const window = words.slice(i, i + MOST_LABEL_WORDS);
    const colon = window.findIndex((_, k) => colonAfter(i + k));
    if (isValue && colon < 0) continue;
    // With no colon to end it, a label stops at one of the values, or at a number in the next cell.
    const stop = window.findIndex(({ 0: one, index }, k) =>
      /\p{L}/u.test(one)
        ? keyFor(one, form) !== undefined
        : k > 0 && /[,;|]/.test(text.slice(endOf(i + k - 1), index)),
    );
    const reach = colon >= 0 ? colon + 1 : stop >= 0 ? stop : window.length;
    const { label, length } = labels.leading(window.slice(0, reach).map(([w]) => w.toLowerCase()));
    const isSlot = form.columns.some((column) => column.slots && slotOf(word, column) >= 0);
    const isBare = colon === 0 && (length === 0 || isSlot);
    if (!isBare && (length === 0 || (isValue && length <= colon))) continue;
    if (!isBare && length === colon) throw new Unreadable(line, "its label is not clear");
    const last = i + Math.max(1, length) - 1;
    if (i === 0 && last === words.length - 1 && /\p{L} *[|\t] *\p{L}/u.test(text))
      throw new Unreadable(line, "it is not clear what each of these columns holds");
    pieces.at(-1)!.text = text.slice(from, words[i].index).replace(/(?:<-+|←|\/\/|[([{#])\s*$/, "");
    const bare = /^\d+$/.test(word)
      ? { number: { value: +word, maybeSlot: true } }
      : { label: { slot: word } };
    pieces.push({ line, text: "", ...(isBare ? bare : { label }) });
    if (typeof label.step === "number") labels.reached = label.step;
    [i, from] = [last, endOf(last) + colonAfter(last)];
    // A dash after a label only leads to its values, unless the row needs it as an empty slot.
    const [dash] = colonAfter(last) ? [""] : /^\s+-(?=\s)|/.exec(text.slice(from))!;
    const [first] = form.columns;
    if (dash && (!first.gap || wordsIn(text.slice(from), first).length - 1 === first.width))
      from += dash.length;
  }
  pieces.at(-1)!.text = text.slice(from);
  return withLabelsJoined(pieces, text);
}

/** A label may follow its values, and one after a line's number overrules that number. */
function withLabelsJoined(all: Piece[], text: string): Piece[] {
  for (const piece of all) if (/^(?:[\s,;|.()]|[-=]+>|→)*$/.test(piece.text)) piece.text = "";
  const pieces = all.length > 1 && !all[0].text ? all.slice(1) : all;
  const [before, last] = [pieces.at(-2), pieces.at(-1)!];
  const isTrailing = before?.text && !last.text && last.label && !/[:=]\s*$/.test(text.slice(-20));
  if (!isTrailing || last.label!.slot !== undefined) return pieces;
  const label = joined(before.label ?? {}, last.label!);
  if (!label) throw new Unreadable(last.line, "its two labels disagree");
  return [...pieces.slice(0, -2), { ...before, label, number: undefined }];
}

/** A dash that begins a row with gaps is its first slot, unless the row is one too long. */
function withoutBullet(text: string, { columns: [column] }: Form): string {
  const rest = text.replace(/^[-*+]\s+(?=\S)/, "");
  const isGap = column.gap && text[0] === "-" && !/[:\p{L}]{2}|\d:/u.test(rest.slice(0, 12));
  return isGap && wordsIn(rest, column).length !== column.width ? text : rest;
}

/** Slots are also drawn as `[3] 13 43` and `3 | 13 43`. */
function withSlotColon(text: string, { columns }: Form): string {
  if (!columns.some(hasSlots) || columns[0].width === 2) return text;
  return text.replace(/^\[(\d+)\](?= +[^[\s]|$)|^(\d+) *\|(?=[^|]*$)/, "$1$2:");
}

/** A table under a row of labels. Each cell is addressed by its column's label and its row's. */
export function tableAt(
  lines: StepLine[],
  at: number,
  form: Form,
  labels: Labels,
): { pieces: Piece[]; end: number } | undefined {
  const hasSubjects = lines.slice(at + 1, at + 3).some(({ subject }) => subject);
  const found = headOf(lines[at], form, labels, hasSubjects && !lines[at].subject);
  if (!found) return undefined;
  const { head, separator } = found;
  const slotted = head.filter(({ slot }) => slot !== undefined).length;
  // Over a row that has a value in every cell, the slots of another column are only indexes.
  const [first] = form.columns;
  const under = lines[at + 1]
    ? cellsOf(lines[at + 1], separator).filter((_, i) => head[i]?.slot !== undefined)
    : [];
  const isFull = under.filter((cell) => /^\S+$/.test(cell)).length === slotted;
  if (slotted === first.width && isFull && head.find(({ slot }) => slot)?.column !== first.name)
    return undefined;
  const cells: Piece[][] = head.map(() => []);
  let [end, due] = [at + 1, NaN];
  for (let row = 0; end < lines.length; end++, row++) {
    const line = lines[end];
    let texts = cellsOf(line, separator);
    const isSpaced = separator === "  " || separator === " ";
    if (isSpaced && texts.length !== head.length) texts = alignedUnder(lines[at], line, separator);
    const isApart = line.number > lines[end - 1].number + (line.isUnderRule ? 2 : 1);
    const isOwnLine = isSpaced ? /\p{L}.*:/u.test(line.text) : !line.text.includes(separator);
    if (isOwnLine || (isApart && row > 0) || headOf(line, form, labels)) break;
    if (texts.slice(head.length).some(Boolean))
      throw new Unreadable(line, "it has more cells than its table has headers");
    const side = sideOf(line, head, texts, labels);
    // With no number here or above, neither comparison holds.
    const position = parseInt(texts[head.findIndex(isPosition)]);
    if (position < due || position > due)
      throw new Unreadable(line, "the rows are not numbered in order");
    due = position + 1;
    head.forEach((top, i) => {
      if (top.heads) return;
      // Columns may share their slots, and then a row says which it is.
      const label = joined(top.slot !== undefined && side.column ? { slot: top.slot } : top, side);
      if (!label) throw new Unreadable(line, "its label disagrees with its column's");
      const text = texts[i] ?? "";
      const above = cells[i].at(-1);
      // With nothing to say that a row is a step or a slot, a column is one list.
      const isList = (side.step ?? side.slot ?? side.column) === undefined && above;
      if (isList && (top.step !== undefined || top.slot !== undefined || head.some(isPosition)))
        above.text += ` ${text}`;
      else if (text || label.slot !== undefined) cells[i].push({ line, text, label });
    });
  }
  const isByRow = head.some(({ heads }) => heads === "step") || (!!head[0].heads && slotted > 0);
  const rank = ({ label }: Piece): number =>
    ["start", undefined, "last"].indexOf(typeof label!.step === "string" ? label!.step : undefined);
  const pieces = cells.flat().sort((a, b) => rank(a) - rank(b));
  if (isByRow) pieces.sort((a, b) => a.line.number - b.line.number);
  return end > at + 1 ? { pieces, end } : undefined;
}

const isPosition = ({ heads }: Label): boolean => heads === "position";

/** The address that a row's own label cells give it. */
function sideOf(line: StepLine, head: Label[], texts: string[], labels: Labels): Label {
  const hasSteps = head.some(({ step }) => step !== undefined);
  let side: Label | undefined = {};
  for (const [i, { heads, column }] of head.entries()) {
    const text = (texts[i] ?? "").replace(/[.:)]$|^[[(](?=\w+[\])]$)|(?<=^[[(]\w+)\]$/g, "");
    if (i === 0 && line.subject) side = { step: line.subject.step };
    if (!heads || heads === "note" || !text || (i === 0 && line.subject)) continue;
    const isStep = heads === "step" && !hasSteps;
    // "Digit" may head the steps' names, and the rows under a row of slots are never slots.
    const named = heads === "slot" ? labels.whole(text) : undefined;
    const isSlot = heads === "slot" && !named?.step && !named?.column;
    const own: Label | undefined = isSlot
      ? {
          slot: text.replace(/^\p{L}{2,} /u, ""),
          column: head.some((top) => !top.heads && top.column) ? undefined : column,
        }
      : /^\d+$/.test(text)
        ? isStep
          ? { step: Number(text) }
          : {}
        : labels.whole(
            isStep && /^\d/.test(text) && !/^\d+\p{L}/u.test(text) ? `step ${text}` : text,
          );
    side = side && own && joined(side, { ...own, heads: undefined });
    if (!side) throw new Unreadable(line, "its label is not clear");
    if (typeof side.step === "number") labels.reached = side.step;
  }
  return side;
}

function headOf(
  line: Line,
  form: Form,
  labels: Labels,
  isOverSubjects = false,
): { head: Label[]; separator: Separator } | undefined {
  if (line.text.length > 20_000 || line.text.endsWith(":")) return undefined;
  const separator = SEPARATORS.find((one) => line.text.includes(one));
  const cells = separator ? cellsOf(line, separator) : [];
  while (cells.at(-1) === "") cells.pop();
  if (cells.length < 2 || (separator === " " && labels.whole(line.text))) return undefined;
  const slots = slotsIn(cells, form);
  // Beside a row's own name, numbers that count up are its values.
  const own = slots && labels.whole(cells[0]);
  if (own?.heads === "position" && own.column) return undefined;
  const head = cells.map((cell, i): Label | undefined => {
    if (slots?.labels[i - slots.from]) return slots.labels[i - slots.from];
    if (i === 0 && (isOverSubjects || /^(?:after)?$/i.test(cell))) return { heads: "step" };
    const label = keyFor(cell, form) === undefined ? labels.whole(cell) : undefined;
    if (label?.heads === "position" && /^ind/i.test(cell) && hasSlots(form.columns[0]))
      return { heads: "slot" };
    // "Buckets" heads values. "Bucket" heads their numbers.
    const holdsValues = label && (label.step !== undefined || (label.column && /s$/i.test(cell)));
    const isLast = label?.column && i > 0 && i === cells.length - 1;
    return holdsValues || isLast ? { ...label, heads: undefined } : label;
  });
  if (!head.every((label) => label !== undefined) || head.every(({ heads }) => heads))
    return undefined;
  const steps = head.flatMap(({ step }) => step ?? []);
  const isOneLabel =
    !head.some(({ heads }) => heads) && steps.length > 0 && new Set(steps).size < 2;
  return isOneLabel || (slots && steps.length > 0) ? undefined : { head, separator: separator! };
}

/** The slots of a column, in a row of headers. Chains may stand several cells deep. */
function slotsIn(headers: string[], form: Form): { from: number; labels: Label[] } | undefined {
  const cells = headers.map((cell) => cell.toLowerCase().replace(/^\p{L}+\[(\d+)\]$/u, "$1"));
  for (const column of form.columns) {
    const { width = Infinity, slots, shape, name } = column;
    const nameOf = (i: number): string => (slots?.[i] ?? String(i)).toLowerCase();
    const from = [0, 1, 2].find(
      (at) =>
        at + width <= cells.length &&
        cells.slice(at, at + width).every((cell, i) => cell === nameOf(i)),
    );
    if (from === undefined) continue;
    if (shape !== "chains" && (from === 0 || /^(?:\d|ind|i$|pos)/.test(cells[0]))) continue;
    return {
      from,
      labels: cells.slice(from, from + width).map((slot) => ({ slot, column: name })),
    };
  }
}
