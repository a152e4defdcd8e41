// Joins what belongs to one state: letters run together, a tree's levels, a row that wraps.
import { Unreadable } from "../input/lines.js";
import { keyFor } from "./shapes/shape.js";
import { shapeOf } from "./shapes/shapes.js";
import { hasStranger, isKey, SAME, sizeOf, wordsOf, type Stated } from "./stated.js";
import { hasSlots, type Form } from "./trace.js";

export function wholeStates(stated: Stated[], form: Form): Stated[] {
  const parts = stated.map((one) => withLettersParted(one, form));
  refuseColumns(parts, form);
  return unwrapped(treesInBlocks(parts, form) ?? withLevelsJoined(parts, form), form);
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
    const isPair =
      sizeOf(stated[at]) === 2 &&
      (shapeOf(column).hasLevels || hasSlots(column) || column.holdsParents);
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
