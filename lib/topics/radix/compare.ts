import { wrong, type Marking } from "../../marking/marking.js";
import type { Value } from "../../input/value.js";
import { digitAt, nameOf, type Key, type Keys } from "./keys.js";
import { bucketName, placeName } from "./names.js";
import { collected, orderOf, type WrittenPass } from "./read-answer.js";
import { passesOf, valuesOf, type Pass } from "./solve.js";
import { tally } from "./vocabulary.js";

/** Where a trace first departs from the right one. After the last pass it may repeat the result. */
export function firstWrongPass(
  question: Keys,
  written: (WrittenPass | undefined)[],
  passes: Iterable<Pass> = passesOf(question),
): Marking | undefined {
  let [before, step] = [question.keys, 0];
  for (const pass of passes) {
    const name = `${++step} (${placeName(question, pass.place)})`;
    const theirs = written[step - 1];
    if (!theirs) {
      return wrong(`${step > 1 ? "So far so good, but pass" : "Pass"} ${name} is missing.`, {
        code: "pass-missing",
        step,
      });
    }
    const problem = passProblem(question, pass, theirs, before);
    const code = orderOf(theirs).length < before.length ? "value-lost" : undefined;
    if (problem) return wrong(`Pass ${name} ${problem}.`, { code, step });
    before = pass.order;
  }
  const extra = written.findIndex(
    (pass, i) => i >= step && pass && !same(orderOf(pass), valuesOf(before)),
  );
  if (extra < 0) return undefined;
  return wrong(`Pass ${extra + 1} is one too many: the list was already sorted.`, {
    step: extra + 1,
  });
}

export function same(a: Value[], b: Value[]): boolean {
  return a.length === b.length && a.every((value, i) => value === b[i]);
}

function passProblem(
  question: Keys,
  pass: Pass,
  written: WrittenPass,
  before: Key[],
): string | undefined {
  const digitOf = (key: Key): string =>
    pass.place === "sign"
      ? pass.buckets.find(({ keys }) => keys.includes(key))!.digit
      : digitAt(question, key, pass.place);
  const keyOf = new Map(before.map((key) => [key.value, key]));
  const lists = [collected(written), written.order].filter((list) => list.length > 0);
  const name = (value: Value): string => nameOf(question, value);
  const counting = lists.map((list) => countProblem(list, valuesOf(before), name)).find(Boolean);
  if (counting) return counting;

  for (const { digit, values } of written.buckets.length > 0 && pass.place !== "sign"
    ? written.buckets
    : []) {
    const stray = values.find(
      (value) => digitOf(keyOf.get(value)!).toLowerCase() !== digit.toLowerCase(),
    );
    if (stray === undefined) continue;
    return `puts ${name(stray)} in bucket ${bucketName(digit)}, but it belongs in bucket ${bucketName(digitOf(keyOf.get(stray)!))}`;
  }
  for (const list of lists.length > 0 ? lists : [[]]) {
    const at = pass.order.findIndex((key, i) => key.value !== list[i]);
    if (at < 0) continue;
    if (list.length === 0) return "is empty";
    const [due, given] = [pass.order[at], keyOf.get(list[at])!];
    const [dueBucket, givenBucket] = [due, given].map((key) => bucketName(digitOf(key)));
    const reason =
      pass.place === "sign" && !pass.groups
        ? "This pass puts the negative numbers first, reversed, and leaves the rest as they are"
        : pass.groups
          ? "Each group is dealt on its own, and values that tie keep their order"
          : dueBucket === givenBucket
            ? `Both go in bucket ${dueBucket}, and ${name(due.value)} was earlier in ${before === question.keys ? "the input" : "the last pass"}`
            : `${name(due.value)} goes in bucket ${dueBucket}, and ${name(given.value)} in bucket ${givenBucket}`;
    return `differs at position ${at + 1}: you have ${name(given.value)}, but ${name(due.value)} comes ${at === 0 ? "first" : "next"}. ${reason}`;
  }
}

function countProblem(
  list: Value[],
  input: Value[],
  name: (value: Value) => string,
): string | undefined {
  const [theirs, right] = [tally(list), tally(input)];
  const stranger = list.find((value) => !right.has(value));
  if (stranger !== undefined) return `has ${stranger}, which is not one of the values`;
  const lost = input.find((value) => (theirs.get(value) ?? 0) < right.get(value)!);
  if (lost !== undefined) return `has lost ${name(lost)}`;
  const extra = list.find((value) => theirs.get(value)! > right.get(value)!);
  return extra === undefined ? undefined : `has ${name(extra)} more often than the input does`;
}
