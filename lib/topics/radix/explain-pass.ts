import { code, faint, grid, heading, paragraph, strong } from "../../document/model.js";
import type { Block, Span, Text } from "../../document/model.js";
import { brief, GAP, shortened } from "../../document/wording.js";
import type { Key, Keys } from "./keys.js";
import { allBuckets, bucketName, markedKey, placeName, shownValue } from "./names.js";
import { countsOf } from "./passes.js";
import type { Bucket, Pass } from "./solve.js";

const MOST_VALUES = 100;
export const MOST_IN_A_BUCKET = 40;
const MOST_BUCKETS = 256;

/** One pass: its buckets, or its counts and start indexes, then the order that it leaves. */
export function passBlocks(question: Keys, pass: Pass, number: number, counts: boolean): Block[] {
  const { place, groups } = pass;
  const contents = (keys: Key[]): Span[] =>
    shortened(keys, MOST_IN_A_BUCKET, undefined).flatMap((key, i) => [
      i > 0 ? " " : "",
      ...(key ? markedKey(question, key, place) : [GAP]),
    ]);
  const rowsOf = (buckets: Bucket[], prefix?: string): (() => Text[])[] => {
    const table = counts ? countsOf(question, { place, buckets }) : undefined;
    // An MSD pass has many groups, so their empty buckets are left out.
    const shown = groups && !counts ? buckets : allBuckets(question, { place, buckets });
    return shown.map(({ digit, keys }, i) => () => [
      ...(prefix === undefined ? [] : [prefix ? `${brief(prefix)}*` : "all"]),
      (keys.length > 0 ? strong : faint)(bucketName(digit)),
      ...(table ? [String(table.counts[i]), String(table.starts[i])] : []),
      contents(keys),
    ]);
  };
  const head = [
    ...(groups ? ["Group"] : []),
    ...(counts ? [question.words ? "Letter" : "Digit", "Count", "Start index"] : ["Bucket"]),
    "Values, first in on the left",
  ];
  const all =
    groups?.flatMap(({ prefix, buckets }) => rowsOf(buckets, prefix)) ?? rowsOf(pass.buckets);
  const rows = shortened(all, MOST_BUCKETS, () => head.map(() => GAP)).map((row) => row());
  const unchanged = pass.buckets.length === 1 ? " All went into one bucket, so nothing moved." : "";
  return [
    heading(`Pass ${number}: ${placeName(question, place)}`),
    { ...grid(head, rows), leftAligned: true },
    paragraph(`Order after pass ${number}: `, orderSpan(question, pass.order), unchanged),
  ];
}

export function orderSpan(question: Keys, keys: Key[]): Span {
  const names = shortened(keys, MOST_VALUES, undefined).map((key) =>
    key ? shownValue(question, key) : GAP,
  );
  return code(names.join(" "));
}
