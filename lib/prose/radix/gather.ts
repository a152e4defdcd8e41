// Lists put together into whole orders, sets of buckets and tallies.
import type { Value } from "../../input/value.js";
import { keyFor } from "../../trace/shapes/shape.js";
import type { Form } from "../../trace/trace.js";
import { isTally, type List } from "./lists.js";

/** A whole order, set of buckets or tally, under the heading that was in force. */
export interface Stated extends Pick<List, "role"> {
  column: string;
  step?: number;
  /** It is the first under its heading. */
  isHeaded: boolean;
  values: Value[];
  /** The slot of each value. */
  slots: string[];
}

export function gathered(lists: List[], form: Form): Stated[] {
  const stated: Stated[] = [];
  const size = form.keys.length;
  let heading: Partial<List> = {};
  let step: number | undefined;
  let isHeaded = false;
  for (const list of lists) {
    const { words, slot, number = heading.number, place = heading.place } = list;
    if ((list.number ?? list.place) !== undefined) {
      const named = number ?? (place || undefined);
      isHeaded ||= named === undefined || named !== step || slot === undefined;
      [heading, step] = [{ number, place }, named];
    }
    heading.role = list.role ?? heading.role;
    if (words.length === 0 || heading.role === "aside") continue;
    const { role } = heading;
    const column = columnFor({ ...list, role }, stated.at(-1), form);
    if (column === "order" && isIndexes(words, form.keys)) continue;
    const isNumbered =
      column === "order" &&
      words.length === size + 1 &&
      Number(words[0]) <= Math.min(9, stated.length + 1);
    const values = isTally(column)
      ? words
      : words.slice(Number(isNumbered)).map((word) => keyFor(word, form) ?? word);
    // Several passes may share a line.
    const each = column === "order" && values.length % size === 0 ? size : values.length;
    for (let at = 0; at < values.length; at += each) {
      const some = values.slice(at, at + each);
      const slots = slot === undefined || column === "order" ? [] : some.map(() => slot);
      const part = { column, step, role, isHeaded, values: some, slots };
      const open = stated.slice(isTally(column) ? -3 : -1).findLast((one) => one.column === column);
      if (open && carriesOn(open, part, form)) append(open, part);
      else stated.push(part);
      isHeaded = false;
    }
    heading = {};
  }
  return stated;
}

export function append(whole: Stated, { values, slots }: Stated): void {
  for (const value of values) whole.values.push(value);
  for (const slot of slots) whole.slots.push(slot);
}

export function isIndexes(words: string[], keys: Value[]): boolean {
  const countsUp =
    words.length > 2 && words.every((word, i) => +word === +words[0] + i && +words[0] < 2);
  return (
    countsUp && new Set([...keys.map(Number), ...words.map(Number)]).size > new Set(keys).size + 1
  );
}

function columnFor({ words, slot, role }: List, last: Stated | undefined, form: Form): string {
  if (isTally(role)) return role!;
  if (role === "before" && last?.column === "counts") return "starts";
  // A "bucket" that holds everything is a numbered line.
  const isLine =
    words.length >= form.keys.length && !form.columns[1].isExtra && last?.column !== "buckets";
  return slot === undefined || isLine ? "order" : "buckets";
}

function carriesOn(
  open: Stated,
  { column, isHeaded, role, values, slots }: Stated,
  { keys, columns }: Form,
): boolean {
  if (isHeaded) return false;
  if (isTally(column)) return slots.length > 0 && !open.slots.includes(slots[0]);
  const isPart = column === "buckets" ? !columns[1].isExtra : !role && values.length < keys.length;
  if (!isPart || open.values.length >= keys.length) return false;
  // Values that a list already has start the next one. In a long list the count alone decides.
  return (
    keys.length > 500 ||
    new Set(keys).size < keys.length ||
    values.some((value) => !open.values.includes(value))
  );
}
