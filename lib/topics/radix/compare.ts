// Why a pass is wrong, for a written answer and for a learner's code alike.
import { isSame, type Value } from "../../input/value.js";
import { wrong, type Marking, type Mistake } from "../../marking/marking.js";
import type { Chains } from "../../trace/shapes/chains.js";
import { UNCHANGED, type Fault } from "../../trace/trace.js";
import { digitAt, type Key, type Keys } from "./keys.js";
import { passLeftOut, valueLost } from "./mistakes.js";
import { bucketName, placeName } from "./names.js";
import { passesOf, valuesOf, type Pass } from "./solve.js";
import type { Dealt } from "./trace.js";

type KeyOf = Map<Value, Key>;

/** Where a function's orders first depart from the right ones. It may repeat the result. */
export function firstWrongPass(keys: Keys, orders: Value[][]): Marking | undefined {
  const keyOf = new Map(keys.keys.map((key) => [key.value, key]));
  let [right, step] = [valuesOf(keys.keys), 0];
  for (const pass of passesOf(keys)) {
    const [theirs, name] = [orders[step], `${++step} (${placeName(keys, pass.place)})`];
    if (!theirs) {
      const message = `${step > 1 ? "So far so good, but pass" : "Pass"} ${name} is missing.`;
      return wrong(message, { code: "pass-missing", step });
    }
    right = valuesOf(pass.order);
    if (isSame(theirs, right)) continue;
    const at = right.findIndex((value, i) => value !== theirs[i]);
    const problem =
      miscount(theirs, right) ??
      `differs at position ${at + 1}: you have ${theirs[at]}, but ${right[at]} comes ${at === 0 ? "first" : "next"}. ${whyFirst(right[at], theirs[at], pass, keys, keyOf)}`;
    const code = theirs.length < right.length ? "value-lost" : undefined;
    return wrong(`Pass ${name} ${problem}.`, { code, step });
  }
  const extra = orders.findIndex((order, i) => i >= step && !isSame(order, right));
  if (extra < 0) return undefined;
  return wrong(`Pass ${extra + 1} is one too many: the list was already sorted.`, {
    step: extra + 1,
  });
}

/** What to add to the marker's account of a fault. */
export function describeFault(
  { claim, right, before }: Fault<Dealt>,
  keys: Keys,
  keyOf: KeyOf,
): Partial<Marking> | undefined {
  const named = ({ name, advice }: Mistake, lead: string = ""): Partial<Marking> => ({
    mistake: name,
    message: lead + advice,
  });
  const pass = right?.counts;
  if (!claim) return pass?.groups ? undefined : named(passLeftOut);
  if (!pass) return undefined;
  if (claim.column === "starts")
    return { message: "A start index is the sum of the counts before it, from 0." };
  const isBuckets = claim.column === "buckets" && !pass.groups;
  if (claim.column !== "order" && !isBuckets) return undefined;
  const theirs = claim.value === UNCHANGED ? before.order : (claim.value as Chains).flat();
  const problem = miscount(theirs, right.order);
  if (problem) {
    const message = `It ${problem}. `;
    return theirs.length < right.order.length
      ? named(valueLost, message)
      : { message: message.trim() };
  }
  if (isBuckets && pass.place !== "sign") {
    const homes = new Map(right.buckets!.flatMap((values, i) => values.map((value) => [value, i])));
    const [stray] = (claim.value as Chains).flatMap((values, i) =>
      values.filter((value) => homes.get(value) !== i),
    );
    const home = stray !== undefined && bucketName(digitAt(keys, keyOf.get(stray)!, pass.place));
    if (home) return { message: `${stray} belongs in bucket ${home}.` };
  }
  const at = right.order.findIndex((value, i) => value !== theirs[i]);
  return at < 0
    ? undefined
    : { message: `${whyFirst(right.order[at], theirs[at], pass, keys, keyOf)}.` };
}

function whyFirst(
  due: Value,
  given: Value,
  { place, groups }: Pass,
  keys: Keys,
  keyOf: KeyOf,
): string {
  if (groups) return "Each group is dealt on its own, and values that tie keep their order";
  if (place === "sign")
    return "This pass puts the negative numbers first, reversed, and leaves the rest as they are";
  const [first, second] = [due, given].map((value) =>
    bucketName(digitAt(keys, keyOf.get(value)!, place)),
  );
  return first === second
    ? `Both go in bucket ${first}, and ${due} was earlier in ${place === 0 ? "the input" : "the last pass"}`
    : `${due} goes in bucket ${first}, and ${given} in bucket ${second}`;
}

function miscount(theirs: Value[], right: Value[]): string | undefined {
  const owed = new Map<Value, number>();
  for (const value of right) owed.set(value, (owed.get(value) ?? 0) + 1);
  const stranger = theirs.find((value) => !owed.has(value));
  if (stranger !== undefined) return `has ${stranger}, which is not one of the values`;
  for (const value of theirs) owed.set(value, owed.get(value)! - 1);
  const lost = right.find((value) => owed.get(value)! > 0);
  if (lost !== undefined) return `has lost ${lost}`;
  const extra = theirs.find((value) => owed.get(value)! < 0);
  return extra === undefined ? undefined : `has ${extra} more often than the input does`;
}
