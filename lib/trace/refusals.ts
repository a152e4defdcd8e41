// What would parse, but could mean something else. It is refused, and so never marked Wrong.
import { quoted } from "../document/wording.js";
import { Unreadable } from "../input/lines.js";
import { ARROW } from "../input/tidy.js";
import { refuseWorking } from "./expressions.js";
import { wordsIn } from "./shapes/row.js";
import { keyFor } from "./shapes/shape.js";
import { shapeOf } from "./shapes/shapes.js";
import { countsUp, hasStranger, isKey, SAME, sizeOf, wordsOf, type Stated } from "./stated.js";
import type { Column, Form } from "./trace.js";

/** A row that is further than this from its length is some other layout, and not a slip. */
const MOST_LOST = 2;

export function refuseDoubtful(stated: Stated[], form: Form): void {
  refuseUnplaced(stated, form);
  refuseOtherLayouts(stated, form);
  refuseOvergrown(stated, form);
  refuseStrangers(stated, form);
  refuseWorking(stated.filter(({ column }) => column === form.columns[0]));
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
