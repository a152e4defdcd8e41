import { label, tile, tileWidth, type Look, type Picture } from "../../document/picture.js";
import { brief, counted, quoted, spaced } from "../../document/wording.js";
import { ARROW } from "../../input/tidy.js";
import type { Value } from "../../input/value.js";
import type { Column, Form } from "../trace.js";
import { fractionFor, isNear, realText } from "./reals.js";
import { keyFor, Misfit, numberFor, valueFor, type Shape } from "./shape.js";

/** Values side by side. `null` is an empty slot. */
export type Row = (Value | null)[];

const GAP = /^(?:_+|-+|\.|\/|∅|∞|inf(?:inity)?|null|nil|none|empty)$/i;
const PER_LINE = 12;

export const row: Shape<Row> = {
  example: "4 7 2",
  isRow: true,

  parse(text, column, form) {
    if (/[\p{L}\d][[(][\p{L}\d_]|[\p{L}\d_][\])][\p{L}\d]/u.test(text))
      throw new Misfit("a bracket stands inside a value");
    if (column.holdsParents && /[\])}][\s,;]*[[({]/.test(text))
      throw new Misfit("give each item's parent, and not the sets");
    const values = wordsIn(text, column).map((word, i) => slotFor(word, i, column, form));
    if (column.gap || !values.includes(null)) return values;
    if (values.length === 1) return [];
    // With no gaps to mark, a dash between each two values only parts them.
    if (values.every((value, i) => (value === null) === (i % 2 === 1)) && values.at(-1) !== null)
      return values.filter((value) => value !== null);
    throw new Misfit("this row has no empty slots");
  },

  fromSlots: (texts, column, form) =>
    texts.map((text, i) => {
      const [word = "_", ...more] = wordsIn(text, column);
      if (more.length > 0) throw new Misfit("a slot holds one value");
      return slotFor(word, i, column, form);
    }),

  print: (values, column) =>
    values.length === 0 ? "[]" : values.map((value) => slotText(value, column)).join(" "),

  difference(theirs, right, column) {
    const at = right.findIndex((value, i) => !isSame(theirs[i], value, column));
    if (theirs.length !== right.length) {
      return `in length: you have ${counted(theirs.length, "value")}, but there should be ${right.length}`;
    }
    if (at < 0) return undefined;
    const say = (value: Value | null): string =>
      value === null && column.gap !== "∞" ? "an empty slot" : brief(slotText(value, column));
    const name = column.slots?.[at] === String(at) ? `index ${at}` : column.slots?.[at];
    const place = name ?? (column.gap ? `slot ${at}` : `position ${at + 1}`);
    return `at ${place}: you have ${say(theirs[at])}, but it should be ${say(right[at])}`;
  },

  draw: (values, before, column) =>
    drawRow(values, column, (i) =>
      before && before[i] !== values[i] ? "active" : values[i] === null ? "quiet" : "plain",
    ),
};

/** Tiles side by side, each with a caption under it. */
export function drawRow(
  values: Row,
  column: Pick<Column, "labels" | "gap" | "slots">,
  lookOf: (index: number) => Look,
  captionOf: (index: number) => string = (i) => column.slots?.[i] ?? String(i),
): Picture {
  const texts = values.map((value) => (value === null ? column.gap!.replace("_", "") : `${value}`));
  const width = tileWidth([...texts, ...(column.slots ?? [])], 30);
  const shapes = texts.flatMap((text, i) => {
    const [x, y] = [2 + (i % PER_LINE) * (width + 3), 2 + Math.floor(i / PER_LINE) * 50];
    return [
      ...tile([x, y], [width, 26], text, lookOf(i)),
      label([x + width / 2, y + 37], captionOf(i), { size: 11, colour: "grey" }),
    ];
  });
  return {
    kind: "picture",
    width: 2 + Math.max(1, Math.min(texts.length, PER_LINE)) * (width + 3),
    height: Math.max(1, Math.ceil(texts.length / PER_LINE)) * 50,
    shapes,
    description: `The ${column.labels[0]}: ${spaced(values.map((value) => value ?? column.gap))}.`,
  };
}

/** A value as it is written. One that could pass for a gap or for several values is quoted. */
export function slotText(value: Value | null, { gap = "_", isReal }: Column): string {
  if (value === null) return gap;
  if (isReal && typeof value === "number") return realText(value);
  return typeof value === "string" && /[\s,;|[\]{}:]|^$/.test(value) ? `"${value}"` : String(value);
}

/** The values of a list, without its brackets and separators. An empty box is a gap. */
export function wordsIn(text: string, column: Column): string[] {
  if (column.token) return text.replace(/\.\s*$/, "").match(new RegExp(column.token, "giu")) ?? [];
  const boxed = column.gap ? text.replace(/\|\s*(?=\|)/g, "| _ ") : text;
  const list = boxed.replace(ARROW, " ").replace(/(?<=[\p{L}\d\])])\.\s*$/u, "");
  const words = list.match(/"[^"]*"|[^\s,;|[\](){}⟨⟩<>]+/g) ?? [];
  return words.map((word) => word.replace(/^"(.*)"$|^'(.+)'$/, "$1$2"));
}

function isSame(theirs: Value | null, right: Value | null, { isReal }: Column): boolean {
  return String(theirs) === String(right) || (!!isReal && isNear(Number(theirs), Number(right)));
}

function slotFor(word: string, index: number, column: Column, form: Form): Value | null {
  const { isNumeric, isReal, token, holdsKeys, holdsParents } = column;
  if (word === "-1" && holdsKeys && keyFor(word, form) === undefined) return null;
  if (word === "-1" && holdsParents) return index;
  if (/^-\d/.test(word) && holdsParents) throw new Misfit("write a root as its own parent");
  if (isNumeric) return GAP.test(word) ? null : (isReal && fractionFor(word)) || numberFor(word);
  if (token && !GAP.test(word) && keyFor(word, form) === undefined)
    throw new Misfit(`${quoted(word)} is not one of the question's tokens`);
  return GAP.test(word) && keyFor(word, form) === undefined ? null : valueFor(word, form);
}
