import { label, segment, tile, tileWidth, type Picture } from "../../document/picture.js";
import { spaced } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import type { Column, Form } from "../trace.js";
import { row, slotText } from "./row.js";
import { Misfit, type Shape } from "./shape.js";

/** A list for each slot: a radix pass's buckets, or a hash table's chains. */
export type Chains = Value[][];

export const chains: Shape<Chains> = {
  example: "0: 10 5; 3: 8",

  parse(text, column, form) {
    const list = /[[({]([^[\](){}]*)[\])}]/g;
    const lists = Array.from(text.matchAll(list), ([, inside]) => inside);
    if (lists.length !== column.width || /[^\s,;|.[\](){}]/.test(text.replace(list, ""))) {
      throw new Misfit(`give each of the ${column.labels[0]} its label, as in "3: 13 43"`);
    }
    return lists.map((inside) => chainIn(inside, column, form));
  },

  fromSlots: (texts, column, form) => texts.map((text) => chainIn(text, column, form)),

  print(lists, column) {
    const filled = lists.flatMap((values, i) =>
      values.length > 0
        ? `${slotName(column, i)}: ${values.map((value) => slotText(value, column)).join(" ")}`
        : [],
    );
    return filled.join("; ") || `${slotName(column, 0)}: _`;
  },

  difference(theirs, right, column) {
    const at = right.findIndex((values, i) => values.join("\n") !== theirs[i].join("\n"));
    if (at < 0) return undefined;
    const [has, wanted] = [theirs[at], right[at]].map((values) => spaced(values) || "nothing");
    const noun = column.labels[0].replace(/s$/, "");
    return `in ${noun} ${slotName(column, at)}: you have ${has}, but it should hold ${wanted}`;
  },

  draw(lists, before, column): Picture {
    const width = tileWidth(lists.flat().map(String));
    const shapes = lists.flatMap((values, i) => [
      label([14, 13 + i * 26], slotName(column, i), { colour: "grey" }),
      segment(
        [28, 13 + i * 26],
        [34 + Math.max(0, values.length - 1) * (width + 12) + 6, 13 + i * 26],
        { colour: "rule" },
      ),
      ...values.flatMap((value, k) => {
        const isNew = before && !before[i].includes(value);
        const look = isNew ? "active" : "plain";
        return tile([40 + k * (width + 12), 2 + i * 26], [width, 22], String(value), look);
      }),
    ]);
    return {
      kind: "picture",
      width: 42 + Math.max(3, ...lists.map(({ length }) => length)) * (width + 12),
      height: lists.length * 26 + 2,
      shapes,
      description: `The ${column.labels[0]}: ${chains.print(lists, column)}.`,
    };
  },
};

export function slotName({ slots }: Column, index: number): string {
  return slots?.[index] ?? String(index);
}

const looseSlots = new WeakMap<string[], string[]>();

/** Which slot has this name, or -1. Case and leading zeros count only where they tell slots apart. */
export function slotOf(name: string, { slots, width = 0 }: Column): number {
  if (!slots) return /^\d+$/.test(name) && Number(name) < width ? Number(name) : -1;
  if (slots.includes(name)) return slots.indexOf(name);
  const loose = (text: string): string => text.toLowerCase().replace(/^0+(?=\d)/, "");
  if (!looseSlots.has(slots)) looseSlots.set(slots, slots.map(loose));
  return looseSlots.get(slots)!.indexOf(loose(name));
}

/** A chain may be drawn as ending in null. */
function chainIn(text: string, column: Column, form: Form): Value[] {
  const values = row.parse(text.replaceAll("|", " "), { ...column, gap: "_" }, form);
  return values.filter((value) => value !== null);
}
