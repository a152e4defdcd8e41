import { label, tile, tileWidth, type Picture, type Shape } from "../../document/picture.js";
import { GAP, shortened } from "../../document/wording.js";
import { holding, type Scene } from "../../marking/steps/scene.js";
import { isPile, itemsOf, tileText, type Pile } from "../stack-scene.js";

const [BASE, ROW, MOST_IN_BUCKET, MOST_LISTS] = [10, 22, 6, 3];

/** Their ten buckets, under their lists of values. */
export const scene: Scene = {
  start(values?: number[]) {
    let [sizes, filled, room]: [number[], number, number] = [[], -1, 2];
    return (view) => {
      const [found] = holding(view, isBuckets);
      if (!found && !values) return undefined;
      const buckets = found?.[1].map(itemsOf) ?? [];
      const now = buckets.map(({ length }) => length);
      if (`${now}` !== `${sizes}`) filled = now.findLastIndex((size, i) => size > (sizes[i] ?? 0));
      [sizes, room] = [now, Math.min(Math.max(room, ...now), MOST_IN_BUCKET + 1)];
      const lists = holding(view, isValues).filter(([, list]) => !buckets.includes(list));
      return drawBuckets(lists.slice(0, MOST_LISTS), buckets, filled, room);
    };
  },
};

function isBuckets(value: unknown): value is Pile[] {
  return Array.isArray(value) && value.length === BASE && Array.from(value).every(isPile);
}

function isValues(value: unknown): value is unknown[] {
  return Array.isArray(value) && typeof value[0] === "number";
}

function drawBuckets(
  lists: [name: string, values: unknown[]][],
  buckets: unknown[][],
  filled: number,
  room: number,
): Picture {
  const rows = lists.map(([, values]) => shortened(values, BASE, GAP).map(tileText));
  const columns = buckets.map((held) => shortened(held, MOST_IN_BUCKET, GAP).map(tileText));
  const cell = tileWidth([...rows, ...columns].flat(), 28);
  const left = (i: number): number => 5 + i * (cell + 6);
  const shapes: Shape[] = rows.flatMap((texts, row) => [
    label([tileWidth([lists[row][0]]) / 2, row * 2 * ROW + 10], lists[row][0], { colour: "grey" }),
    ...texts.flatMap((text, i) => tile([left(i), row * 2 * ROW + 20], [cell, 20], text, "quiet")),
  ]);
  const top = rows.length * 2 * ROW + 6;
  columns.forEach((texts, digit) => {
    const size: [number, number] = [cell + 4, (room + 1) * ROW + 2];
    shapes.push({ shape: "box", at: [left(digit) - 2, top], size, fill: "panel" });
    shapes.push(label([left(digit) + cell / 2, top + 11], `${digit}`, { bold: true }));
    texts.forEach((text, i) => {
      const look = digit === filled && i === texts.length - 1 ? "active" : "plain";
      shapes.push(...tile([left(digit), top + (i + 1) * ROW], [cell, 20], text, look));
    });
  });
  const words = [
    ...rows.map((texts, row) => `${lists[row][0]} holds ${texts.join(", ")}.`),
    ...columns.flatMap((texts, i) =>
      texts.length ? `Bucket ${i} holds ${texts.join(", ")}.` : [],
    ),
  ];
  return {
    kind: "picture",
    width: left(Math.max(BASE, ...rows.map(({ length }) => length))),
    height: top + (room + 1) * ROW + 6,
    shapes,
    description: words.join(" ") || "The buckets are empty.",
  };
}
