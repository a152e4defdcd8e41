import { spaced } from "../../document/wording.js";
import { nothingIn } from "../../prose/reader/sentences.js";
import { Unreadable } from "../../input/lines.js";
import type { Value } from "../../input/value.js";
import {
  correct,
  diagnosed,
  earliest,
  kindest,
  wrong,
  type Marking,
  type Mistake,
} from "../../marking/marking.js";
import { accounted, falseTotal } from "../../marking/written/accounted.js";
import { falseTally } from "./check-counts.js";
import { withGroupsAsOrders } from "./check-groups.js";
import { firstWrongPass, same } from "./compare.js";
import { nameOf, type Keys } from "./keys.js";
import { faultySorts, ordersOf, passLeftOut, valueLost } from "./mistakes.js";
import { otherSignedMethods } from "./negatives.js";
import { numberings, type Numbering } from "./numbering.js";
import { allPasses, keysFor } from "./passes.js";
import { orderOf, readTrace, type WrittenPass, type WrittenTrace } from "./read-answer.js";
import type { RadixQuestion } from "./read.js";
import { passesOf, valuesOf, type Pass } from "./solve.js";
import { wordsOf } from "./vocabulary.js";

export function checkTrace(question: RadixQuestion, written: string): Marking {
  const keys = keysFor(question);
  const truth = [...allPasses(question, keys)];
  return accounted((account) => {
    const trace = readTrace(keys, question.msd, written, account);
    const { overlap, size, valueOf } = trace.vocabulary;
    const lists = [...trace.passes, ...trace.results];
    if (!lists.some((pass) => overlap(orderOf(pass)) > 0 || pass.tallies))
      throw nothingIn(written, "there is no pass in it", account);
    for (const pass of lists) {
      const order = orderOf(pass);
      const isOurs =
        overlap(order) >= 0.6 * order.length &&
        order.length <= size + 2 &&
        // A stranger beside all of the values is more likely a label than a slip.
        (overlap(order) < size || order.every((value) => overlap([value]) > 0)) &&
        (2 * order.length > size || question.msd);
      const onItsLine = wordsOf(pass.line?.text.replace(/^[^:]*:/, "") ?? "").flatMap(
        (word) => valueOf(word) ?? [],
      );
      const isPartRead =
        pass.buckets.length === 0 &&
        pass.line!.text.includes(":") &&
        overlap(order) < size &&
        overlap(onItsLine) === size;
      if ((!isOurs || isPartRead) && order.length > 0)
        account.doubt ??= new Unreadable(
          pass.line!,
          `is it a pass? A pass has all ${size} values, and nothing else`,
        );
    }
    const falseGroup = question.msd ? withGroupsAsOrders(keys, truth, trace) : undefined;
    if (falseGroup) return falseGroup;

    const readings = numberings(question, keys, truth, trace);
    const markings = readings.map((reading) => markNumbered(question, keys, truth, reading));
    const marking = kindest(markings);
    const { passes, results } = readings[markings.indexOf(marking)];
    const shown = (pass: WrittenPass): string =>
      spaced(orderOf(pass).map((value) => nameOf(keys, value)));
    for (const [step, pass] of passes) {
      for (const { of, digit, numbers } of pass.tallies ?? [])
        if (digit === undefined) account.read.push(`Pass ${step}, ${of}: ${spaced(numbers)}`);
      if (pass.tallies?.[0].digit !== undefined)
        account.read.push(`Pass ${step}: a table of counts`);
      if (orderOf(pass).length > 0) account.read.push(`Pass ${step}: ${shown(pass)}`);
    }
    for (const result of results) account.read.push(`Result: ${shown(result)}`);
    if (marking.verdict !== "correct") return marking;
    const counts = [
      truth.length,
      keys.width,
      question.pass ?? truth.length,
      ...(keys.signed ? [passes.length] : []),
    ];
    return (
      falseStart(keys, trace, passes) ??
      falseTotal(trace.totals, { pass: counts }, truth.length + 1, account) ??
      marking
    );
  });
}

function markNumbered(
  question: RadixQuestion,
  keys: Keys,
  truth: Pass[],
  { passes, results }: Numbering,
): Marking {
  const asked = Math.min(question.pass ?? Infinity, truth.length);
  const given = (pass: Pass): WrittenPass => ({ buckets: [], order: valuesOf(pass.order) });
  const theirs: (WrittenPass | undefined)[] = [];
  const again: (Marking | undefined)[] = [];
  for (const [step, pass] of passes) {
    if (pass.tallies && truth[step - 1])
      again.push(falseTally(keys, truth[step - 1], pass.tallies, step));
    if (orderOf(pass).length === 0) continue;
    if (!theirs[step - 1]) theirs[step - 1] = pass;
    else
      again.push(
        firstWrongPass(keys, Object.assign(truth.map(given), { [step - 1]: pass }), truth),
      );
  }
  // The result may stand for the last pass.
  const isLast = !theirs[asked - 1] && results.length > 0;
  if (isLast) theirs[asked - 1] = results.at(-1);
  for (let step = 1; step <= truth.length; step++) {
    const tallies = passes.flatMap(([at, pass]) => (at === step ? (pass.tallies ?? []) : []));
    const isOptional = question.pass !== undefined && step !== asked;
    if (isOptional || (question.counts && tallies.length > 0))
      theirs[step - 1] ??= given(truth[step - 1]);
    if (question.counts && !isOptional && theirs[step - 1])
      again.push(falseTally(keys, truth[step - 1], tallies, step, true));
  }

  const failure = firstWrongPass(keys, theirs, truth);
  const gap = theirs.findIndex((pass) => !pass);
  const orders = (gap < 0 ? theirs : theirs.slice(0, gap)).map((pass) => orderOf(pass!));
  const follows = (others: Value[][]): boolean =>
    orders.length >= others.length &&
    orders.every((order, i) => same(order, others[Math.min(i, others.length - 1)]));
  const isOtherWay =
    failure &&
    keys.signed &&
    !question.msd &&
    !question.pass &&
    otherSignedMethods(keys).some(follows);
  const ends = [truth[asked - 1], truth.at(-1)!].map(({ order }) => valuesOf(order));
  const untrue = results.find(
    ({ order, line }) =>
      !same(order, ends[0]) && !(same(order, ends[1]) && !/answer/i.test(line!.text)),
  );
  const mistake =
    failure && !question.msd
      ? question.pass
        ? mistakeAt(keys, orders, failure.step!)
        : mistakeIn(keys, orders, failure.step! - 1)
      : undefined;
  return earliest([
    isOtherWay
      ? correct("Every pass is right, by one of the other ways to handle negative numbers.")
      : failure
        ? diagnosed(failure, mistake)
        : correct(question.pass ? `Pass ${asked} is right.` : "Every pass is right."),
    ...again,
    untrue &&
      wrong(
        `Line ${untrue.line!.number} gives the result as ${spaced(
          untrue.order.map((value) => nameOf(keys, value)),
          20,
        )}, which is not the order after the last pass.`,
        { step: asked },
      ),
  ]);
}

/** A pass starts from the input, or from the order that another left. */
function falseStart(
  keys: Keys,
  { starts }: WrittenTrace,
  passes: Numbering["passes"],
): Marking | undefined {
  const input = valuesOf(keys.keys);
  const untrue = starts.find(
    ({ order, after }) =>
      2 * order.length > input.length &&
      !same(order, input) &&
      !passes.some(([, pass]) => same(order, orderOf(pass)) && after),
  );
  return (
    untrue &&
    wrong(
      `Line ${untrue.line.number} starts from a list that is neither the input nor the order that the last pass left.`,
      { step: 1 },
    )
  );
}

/** With only one pass to go by, the method that gives it. */
function mistakeAt(question: Keys, theirs: Value[][], step: number): Mistake | undefined {
  return faultySorts(question).find((method) =>
    same(valuesOf(ordersOf(method, question, step).at(-1)!), theirs[step - 1] ?? []),
  );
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
