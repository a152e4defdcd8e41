import { steps, type Steps } from "../../document/model.js";
import { label, segment, tile, tileWidth } from "../../document/picture.js";
import type { Picture, Shape } from "../../document/picture.js";
import type { Value } from "../../input/value.js";
import { requireWhole } from "../../input/whole-number.js";
import { MOST_DRAWN } from "../topic.js";
import { keysOf, type Key, type Keys } from "./keys.js";
import { allBuckets, bucketName, placeName, shownValue } from "./names.js";
import { passesOf, type Pass } from "./solve.js";

const ROW = 22;

/** Each pass: the values dealt from a row into buckets, then collected into a new row. */
export function drawPasses(question: Keys, passes: Pass[]): Steps {
  const deepest = Math.max(
    ...passes.flatMap(({ buckets }) => buckets.map(({ keys }) => keys.length)),
  );
  return steps(
    passes.map((pass, i) => ({
      ...drawPass(question, passes[i - 1]?.order ?? question.keys, pass, deepest),
      caption: `Pass ${i + 1}: ${placeName(question, pass.place)}`,
    })),
  );
}

function drawPass(question: Keys, before: Key[], pass: Pass, deepest: number): Picture {
  const buckets = allBuckets(question, pass);
  const cell = tileWidth(
    before.map((key) => shownValue(question, key)),
    36,
  );
  const pitch = Math.max(cell, tileWidth(buckets.map(({ digit }) => bucketName(digit)))) + 6;
  const width = 8 + Math.max(buckets.length * pitch, before.length * (cell + 6));
  const [bucketTop, afterTop] = [82, 82 + deepest * ROW + 34];
  const rowX = (i: number): number =>
    (width - before.length * (cell + 6)) / 2 + (i + 0.5) * (cell + 6);
  const bucketX = (i: number): number => (width - buckets.length * pitch) / 2 + (i + 0.5) * pitch;
  const keyTile = (key: Key, x: number, y: number, look: "plain" | "quiet" | "active"): Shape[] =>
    tile([x - cell / 2, y], [cell, ROW - 2], shownValue(question, key), look);
  const thread = { colour: "rule", thickness: 1 } as const;
  const shapes = buckets.flatMap(({ digit, keys }, b): Shape[] => [
    ...keys.flatMap((key, depth) => [
      segment([rowX(before.indexOf(key)), ROW + 2], [bucketX(b), bucketTop - 22], thread),
      segment([bucketX(b), afterTop - 32], [rowX(pass.order.indexOf(key)), afterTop], thread),
      ...keyTile(key, bucketX(b), bucketTop + depth * ROW, "plain"),
    ]),
    label([bucketX(b), bucketTop - 11], bucketName(digit), { bold: true }),
  ]);
  const slots = buckets.map((_, b): Shape => ({
    shape: "box",
    at: [bucketX(b) - pitch / 2 + 1, bucketTop - 22],
    size: [pitch - 2, deepest * ROW + 24],
    fill: "panel",
  }));
  return {
    kind: "picture",
    width,
    height: afterTop + ROW + 2,
    shapes: [
      ...slots,
      ...shapes,
      ...before.flatMap((key, i) => keyTile(key, rowX(i), 4, "quiet")),
      ...pass.order.flatMap((key, i) => keyTile(key, rowX(i), afterTop, "active")),
    ],
    description: `The values are dealt into buckets and collected as ${pass.order.map((key) => shownValue(question, key)).join(", ")}.`,
  };
}

export const pictures = {
  /** The buckets of each pass. */
  radix(values: ArrayLike<Value>): Steps {
    const question = keysOf(values);
    requireWhole("For pictures, the number of values", values.length, 1, MOST_DRAWN);
    requireWhole("For pictures, the number of passes", question.width, 1, MOST_DRAWN);
    return drawPasses(question, [...passesOf(question)]);
  },
};
