import { correct, diagnosed, kindest, type Marking, type Mistake } from "../../marking/marking.js";
import type { Value } from "../../input/value.js";
import { firstWrongPass, same } from "./compare.js";
import { keysOf, type Keys } from "./keys.js";
import { faultySorts, ordersOf, passLeftOut, valueLost, type FaultySort } from "./mistakes.js";
import { otherSignedMethods } from "./negatives.js";
import { orderOf, readTrace, type WrittenPass } from "./read-answer.js";
import { passesOf, valuesOf } from "./solve.js";
import type { RadixQuestion } from "./topic.js";

export function checkTrace({ values, base, pass }: RadixQuestion, written: string): Marking {
  const question = keysOf(values, base);
  const passes = readTrace(question, written);
  if (pass !== undefined) return markPass(question, Number(pass), passes);
  const isInput =
    passes.length > 1 &&
    !/after|pass \d|ones/i.test(passes[0].label) &&
    same(orderOf(passes[0]), valuesOf(question.keys));
  // An unlabelled copy of the input may be where they start from, or a pass that moved nothing.
  const readings = isInput ? [passes.slice(1), passes] : [passes];
  if (passes.length <= question.width) readings.reverse();
  return kindest(readings.map((reading) => markTrace(question, reading)));
}

/** The order after one pass, which may follow the passes before it. */
function markPass(question: Keys, pass: number, written: WrittenPass[]): Marking {
  const right = Array.from(passesOf(question), ({ order }): WrittenPass => {
    return { label: "", order: valuesOf(order), buckets: [] };
  });
  const theirs = written.length > pass ? written.slice(pass - 1) : written.slice(-1);
  const failure = firstWrongPass(question, right.with(pass - 1, theirs[0]));
  if (!failure) return correct(`That is the order after pass ${pass}.`);
  const gives = (method: FaultySort): boolean =>
    same(valuesOf(ordersOf(method, question, pass).at(-1)!), orderOf(theirs[0]));
  return diagnosed(failure, faultySorts(question).find(gives));
}

function markTrace(question: Keys, written: WrittenPass[]): Marking {
  const theirs = written.map(orderOf);
  const failure = firstWrongPass(question, written);
  if (!failure) return correct("Every pass is right.");
  const follows = (orders: Value[][]): boolean =>
    theirs.length >= orders.length &&
    theirs.every((order, i) => same(order, orders[Math.min(i, orders.length - 1)]));
  if (question.signed && otherSignedMethods(question).some(follows)) {
    return correct("Every pass is right, by one of the other ways to handle negative numbers.");
  }
  return diagnosed(failure, mistakeIn(question, theirs, failure.step! - 1));
}

/** A method is named if it gives all they wrote, or if it alone gives their passes up to the slip. */
function mistakeIn(question: Keys, theirs: Value[][], at: number): Mistake | undefined {
  const right = Array.from(passesOf(question), ({ order }) => valuesOf(order));
  if (at === theirs.length) return passLeftOut;
  if (at >= right.length || same(theirs[at], right[at])) return undefined;
  if (theirs[at].length < right[at].length) return valueLost;
  const skips = right.slice(at + 1).some((order) => same(order, theirs[at]));
  if (skips && theirs.length < right.length && same(theirs.at(-1)!, right.at(-1)!))
    return passLeftOut;

  const fitting = faultySorts(question).flatMap((method) => {
    const orders = ordersOf(method, question, theirs.length).map(valuesOf);
    const departs = orders.findIndex((order, i) => !same(order, theirs[i]));
    return departs < 0 || departs > at ? [{ method, isWhole: departs < 0 }] : [];
  });
  const whole = fitting.find(({ isWhole }) => isWhole);
  const isOnlyFit = new Set(fitting.map(({ method }) => method.name)).size === 1;
  // On a short list, one pass can match by chance.
  return (whole ?? (isOnlyFit && question.keys.length > 4 ? fitting[0] : undefined))?.method;
}
