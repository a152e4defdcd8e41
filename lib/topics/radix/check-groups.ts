import { spaced } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import { wrong, type Marking } from "../../marking/marking.js";
import { same } from "./compare.js";
import { digitAt, nameOf, type Keys } from "./keys.js";
import { bucketName } from "./names.js";
import type { WrittenPass, WrittenTrace } from "./read-answer.js";
import { valuesOf, type Pass } from "./solve.js";

/**
 * People write an MSD sort level by level, or group by group as the recursion goes. So each bucket
 * is checked on its own, and a pass whose buckets are all there is put in the trace as its order.
 */
export function withGroupsAsOrders(
  keys: Keys,
  truth: Pass[],
  trace: WrittenTrace,
): Marking | undefined {
  const written = trace.passes.flatMap((pass) =>
    pass.buckets.splice(0).map((bucket) => ({ ...bucket, pass })),
  );
  if (written.length === 0) return undefined;
  const keyOf = new Map(keys.keys.map((key) => [key.value, key]));
  const prefixOf = (value: Value, length: number): string[] =>
    Array.from({ length }, (_, i) =>
      digitAt(keys, keyOf.get(value)!, keys.width - 1 - i).toLowerCase(),
    );
  const isBucket = ({ digit, values }: (typeof written)[number], length: number): boolean => {
    const prefix = prefixOf(values[0], length);
    const isAlike = (value: Value): boolean =>
      prefixOf(value, length).join() === prefix.join() &&
      (value as number) < 0 === (values[0] as number) < 0;
    return (
      [prefix.at(-1), prefix.join("")].includes(digit.toLowerCase()) &&
      same(values, valuesOf(keys.keys).filter(isAlike))
    );
  };
  const signs = truth.filter(({ place }) => place === "sign").flatMap(({ buckets }) => buckets);
  for (const bucket of written) {
    const isSign = signs.some(
      ({ digit, keys }) => digit === bucket.digit && same(valuesOf(keys), bucket.values),
    );
    let isTrue = isSign;
    for (let length = 1; keyOf.has(bucket.values[0]) && !isTrue && length <= keys.width; length++)
      isTrue = isBucket(bucket, length);
    if (isTrue) continue;
    const values = spaced(
      bucket.values.map((value) => nameOf(keys, value)),
      20,
    );
    const message = `No bucket ${bucketName(bucket.digit)} holds just ${values}, in that order. Each group is dealt on its own, and values that tie keep their order.`;
    return wrong(message, { step: bucket.pass.number || 1 });
  }
  const given = new Set(written.map(({ values }) => values.join()));
  const isNumbered = trace.passes.some(({ number }) => number !== undefined);
  const orders = trace.passes.filter(({ order, tallies }) => order.length > 0 || tallies);
  const shown = truth.flatMap(({ buckets, order }, i): WrittenPass[] =>
    buckets.every(({ keys }) => keys.length === 0 || given.has(valuesOf(keys).join()))
      ? [{ number: i + 1, buckets: [], order: valuesOf(order) }]
      : [],
  );
  for (const pass of isNumbered ? [] : orders) {
    pass.number =
      truth.findIndex(({ order }) => same(valuesOf(order), pass.order)) + 1 || truth.length;
  }
  trace.passes = [...shown, ...orders];
}
