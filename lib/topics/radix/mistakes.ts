import type { Mistake } from "../../marking/marking.js";
import { compareValues } from "../../input/value.js";
import { BLANK, digitAt, digitName, type Key, type Keys } from "./keys.js";
import { collect, deal } from "./solve.js";

/** A faulty method, as the order that one of its passes makes from the order before. */
export interface FaultySort extends Mistake {
  pass(order: Key[], place: number): Key[];
  /** The bucket that it puts a key in, if that is not the right one. */
  digitOf?(key: Key, place: number): string;
}

export const valueLost: Mistake = {
  name: "value-lost",
  advice: "A pass only rearranges the list, so count your values after each one.",
};

export const passLeftOut: Mistake = {
  name: "pass-left-out",
  advice:
    "A trace shows every pass, even one that changes nothing. The longest value sets how many.",
};

export function faultySorts(question: Keys): FaultySort[] {
  const { keys, words, width } = question;
  const unit = words ? "letter" : "digit";
  const dealt = (order: Key[], place: number): Key[] =>
    collect(deal(order, (key) => digitAt(question, key, place)));
  const fromTheFront = {
    digitOf: (key: Key, place: number) => digitAt(question, key, width - 1 - place),
    name: "most-significant-first",
    advice: `It looks as if you started from the first ${unit}. LSD radix sort starts from the last.`,
  };
  return [
    {
      name: "buckets-reversed",
      advice:
        "It looks as if you emptied each bucket from the back. The first value in comes out first.",
      pass: (order, place) => dealt([...order].reverse(), place),
    },
    { ...fromTheFront, pass: (order, place) => dealt(order, width - 1 - place) },
    {
      name: words ? "padded-on-the-left" : "padded-on-the-right",
      advice: words
        ? "It looks as if you lined the words up on the right. Line them up on the left, with blanks after the short ones."
        : "It looks as if you padded short numbers on the right. The zeros go on the left, so that 7 is 07.",
      digitOf: (key, place) => misalignedDigit(question, key, place),
      pass: (order, place) => collect(deal(order, (key) => misalignedDigit(question, key, place))),
    },
    {
      name: "buckets-sorted",
      advice:
        "It looks as if you sorted the values inside each bucket. Leave them in the order they arrive.",
      pass: (order, place) =>
        dealt(
          [...order].sort((a, b) => compareValues(a.value, b.value)),
          place,
        ),
    },
    {
      name: "restarted-each-pass",
      advice:
        "It looks as if you dealt from the input again. Each pass starts from the order the last one left.",
      pass: (_, place) => dealt(keys, place),
    },
    {
      ...fromTheFront,
      // True MSD radix sort: each pass splits the buckets of the pass before.
      pass(_, place) {
        let order = keys;
        for (let at = width - 1 - place; at < width; at++) order = dealt(order, at);
        return order;
      },
    },
  ];
}

/** The first `count` orders that a faulty method gives. */
export function ordersOf({ pass }: FaultySort, { keys, width }: Keys, count: number): Key[][] {
  let order = keys;
  return Array.from({ length: Math.min(count, width) }, (_, place) => (order = pass(order, place)));
}

function misalignedDigit({ words, width, base }: Keys, { digits }: Key, place: number): string {
  if (words) return digits[digits.length - 1 - place] ?? BLANK;
  return digits[width - 1 - place] ?? digitName(0, base);
}
