// Stacks as the stepper draws them, for every topic that has some.
import { label, SLOT_HEIGHT, stackShapes, tileWidth } from "../document/picture.js";
import type { Look, Picture } from "../document/picture.js";
import { GAP, shortened } from "../document/wording.js";
import { cut, describe } from "../marking/steps/describe.js";
import { Stack } from "./stack.js";

export type Pile = Stack<unknown> | unknown[];

const MOST_SLOTS = 10;
const LEAST_SLOTS = 4;

export const isStack = (value: unknown): value is Stack<unknown> => value instanceof Stack;
export const isPile = (value: unknown): value is Pile => isStack(value) || Array.isArray(value);

/** Bottom first. */
export function itemsOf(pile: Pile): unknown[] {
  return Array.isArray(pile) ? pile : pile["items"];
}

/** A value as it fits on a tile. */
export function tileText(value: unknown): string {
  return typeof value === "string" ? cut(value, 10) : cut(describe(value, []), 10);
}

/** Draws named stacks side by side, picking out the value that was pushed last. */
export function stackPainter(): (piles: [name: string, pile: Pile][]) => Picture {
  const sizes = new WeakMap<unknown[], number>();
  let [room, grown]: [number, unknown[]?] = [LEAST_SLOTS];
  return (piles) => {
    const stacks = piles.map(([name, pile]) => {
      const items = itemsOf(pile);
      if (items.length > (sizes.get(items) ?? Infinity)) grown = items;
      else if (items === grown && items.length < sizes.get(items)!) grown = undefined;
      sizes.set(items, items.length);
      const texts = shortened(items, MOST_SLOTS, GAP).map(tileText);
      room = Math.max(room, texts.length);
      return { name: cut(name.replace(/^this\./, ""), 14), items, texts };
    });
    const width = tileWidth(
      stacks.flatMap(({ texts }) => texts),
      40,
    );
    const pitch = Math.max(width + 26, tileWidth(stacks.map(({ name }) => name)));
    const floor = room * SLOT_HEIGHT + 10;
    const shapes = stacks.flatMap(({ name, items, texts }, i) => {
      const middle = (i + 0.5) * pitch;
      const look = (_: string, height: number): Look =>
        items === grown && height === texts.length - 1 ? "active" : "plain";
      return [
        ...stackShapes(texts, { corner: [middle - width / 2 - 3, floor], width, room }, look),
        label([middle, floor + 12], name, { colour: "grey" }),
      ];
    });
    const held = stacks.map(({ name, texts }) => `${name} holds ${texts.join(", ") || "nothing"}.`);
    const description = `From the bottom up: ${held.join(" ")}`;
    return {
      kind: "picture",
      width: stacks.length * pitch,
      height: floor + 24,
      shapes,
      description,
    };
  };
}
