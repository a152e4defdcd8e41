import type { Value } from "../../input/value.js";
import { digitAt, keysOf, type Key, type Keys } from "./keys.js";

export interface Pass {
  /** How far from the right the digit in use is, or "sign" for the pass that handles negatives. */
  place: number | "sign";
  buckets: Bucket[];
  order: Key[];
  /** Most significant digit first, only keys that agree so far are dealt together. */
  groups?: { prefix: string; buckets: Bucket[] }[];
}

export interface Bucket {
  digit: string;
  keys: Key[];
}

export interface RadixTrace {
  passes: { buckets: { digit: string; values: Value[] }[]; order: Value[] }[];
  sorted: Value[];
}

/** Every pass of an LSD radix sort of whole numbers or of words. */
export function traceRadix(values: ArrayLike<Value>, base: number = 10): RadixTrace {
  const passes = Array.from(passesOf(keysOf(values, base)), ({ buckets, order }) => ({
    buckets: buckets.map(({ digit, keys }) => ({ digit, values: valuesOf(keys) })),
    order: valuesOf(order),
  }));
  return { passes, sorted: passes[passes.length - 1].order };
}

/** The passes, one at a time, so that a long trace need not be held whole. */
export function* passesOf(question: Keys): Generator<Pass> {
  let order = question.keys;
  for (let done = 0; done < question.width + Number(question.signed); done++) {
    const pass = passFrom(question, order, done);
    order = pass.order;
    yield pass;
  }
}

/** The pass that follows `done` others, which left this order. */
export function passFrom(question: Keys, order: Key[], done: number): Pass {
  if (done < question.width) {
    const buckets = deal(order, (key) => digitAt(question, key, done));
    return { place: done, buckets, order: collect(buckets) };
  }
  // The passes so far ignored signs. Among negatives, the largest digits are the smallest value.
  const buckets = [
    { digit: "negative", keys: order.filter(isNegative).reverse() },
    { digit: "the rest", keys: order.filter((key) => !isNegative(key)) },
  ];
  return { place: "sign", buckets, order: collect(buckets) };
}

/** Each key goes to the back of its bucket. That is what makes a pass stable. */
export function deal(keys: Key[], digitOf: (key: Key) => string): Bucket[] {
  const buckets = new Map<string, Key[]>();
  for (const key of keys) {
    const digit = digitOf(key);
    const bucket = buckets.get(digit);
    if (bucket) bucket.push(key);
    else buckets.set(digit, [key]);
  }
  return [...buckets.keys()].sort().map((digit) => ({ digit, keys: buckets.get(digit)! }));
}

export function collect(buckets: Bucket[]): Key[] {
  const order: Key[] = [];
  for (const { keys } of buckets) for (const key of keys) order.push(key);
  return order;
}

export function valuesOf(keys: Key[]): Value[] {
  return keys.map((key) => key.value);
}

export function isNegative({ value }: Key): boolean {
  return (value as number) < 0;
}
