import { counted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { requireWhole } from "../../input/whole-number.js";
import { keysOf, type Keys } from "./keys.js";
import { msdPassesOf } from "./msd.js";
import { allBuckets } from "./names.js";
import type { RadixQuestion } from "./read.js";
import { passesOf, type Pass } from "./solve.js";

export function keysFor({ values, base, inputBase, digits, pass }: RadixQuestion): Keys {
  const keys = keysOf(values, base, inputBase === 10 ? undefined : { inputBase, digits });
  if (pass === undefined) return keys;
  requireWhole("The pass", pass, 1, Number.MAX_SAFE_INTEGER);
  const most = keys.width + Number(keys.signed);
  if (pass > most) {
    throw new InputError(
      `There is no pass ${pass}: the sort takes ${counted(most, "pass", "passes")}.`,
    );
  }
  return keys;
}

/** Every pass of the sort that the question names. */
export function allPasses({ msd }: RadixQuestion, keys: Keys): Generator<Pass> {
  return msd ? msdPassesOf(keys) : passesOf(keys);
}

/** The passes as far as the question asks. An MSD sort may end sooner. */
export function* passesAsked(question: RadixQuestion, keys: Keys): Generator<Pass> {
  let number = 0;
  for (const pass of allPasses(question, keys)) {
    yield pass;
    if (++number === question.pass) return;
  }
}

/** How many keys have each digit, and the index at which the first of them goes. */
export interface Counts {
  digits: string[];
  counts: number[];
  starts: number[];
}

/** In an MSD sort these are one group's buckets, and indexes count from the start of the group. */
export function countsOf(keys: Keys, dealt: Pick<Pass, "place" | "buckets">): Counts {
  const starts = new Map<string, number>();
  const buckets = allBuckets(keys, dealt);
  const isReversed = dealt.place !== "sign" && dealt.buckets[0].digit > dealt.buckets.at(-1)!.digit;
  let next = 0;
  for (const { digit, keys } of isReversed ? buckets.toReversed() : buckets) {
    starts.set(digit, next);
    next += keys.length;
  }
  return {
    digits: buckets.map(({ digit }) => digit),
    counts: buckets.map(({ keys }) => keys.length),
    starts: buckets.map(({ digit }) => starts.get(digit)!),
  };
}
