import { same } from "./compare.js";
import type { Keys } from "./keys.js";
import { orderOf, type WrittenPass, type WrittenTrace } from "./read-answer.js";
import type { RadixQuestion } from "./read.js";
import { valuesOf, type Pass } from "./solve.js";

/** Which pass each written list is, from 1. A pass may be given twice. */
export interface Numbering {
  passes: [number, WrittenPass][];
  results: WrittenPass[];
}

const MOST_PASSES = 100_000;

/** Each way that the lists might be meant, the likeliest first. Labels leave little choice. */
export function numberings(
  question: RadixQuestion,
  keys: Keys,
  truth: Pass[],
  { passes, results }: WrittenTrace,
): Numbering[] {
  const isInput = (pass: WrittenPass): boolean =>
    !pass.tallies && pass.buckets.length === 0 && same(pass.order, valuesOf(keys.keys));
  const repeats = (pass: WrittenPass, last?: WrittenPass): boolean =>
    !!last && !pass.tallies && same(orderOf(pass), orderOf(last));
  const labelled = (stepOf: (pass: WrittenPass) => number | undefined): Numbering => {
    const numbering: Numbering = { passes: [], results: [...results] };
    for (const pass of passes) {
      const [last, step] = [numbering.passes.at(-1), stepOf(pass)];
      if (step === 0 || (step === undefined && !last && isInput(pass))) continue;
      if (step !== undefined) numbering.passes.push([Math.min(step, MOST_PASSES), pass]);
      else if (!last) numbering.results.push(pass);
      else numbering.passes.push([last[0] + Number(!repeats(pass, last[1])), pass]);
    }
    return numbering;
  };
  const inTurn = (some: WrittenPass[], first: number = 1): Numbering => ({
    passes: some.map((pass, i) => [
      first + (some.length === 2 * truth.length && truth.length > 1 ? i % truth.length : i),
      pass,
    ]),
    results,
  });

  if (passes.some(({ number }) => number !== undefined)) {
    const zero = passes.find(({ number }) => number === 0);
    const shifts = !zero ? [0] : isInput(zero) ? [0, 1] : [1];
    // A pass may open with the list that it starts from.
    const opens = (pass: WrittenPass, i: number): boolean =>
      i + 1 < passes.length &&
      pass.buckets.length === 0 &&
      (passes[i + 1].number ?? pass.number) === pass.number &&
      (i > 0 ? repeats(pass, passes[i - 1]) : isInput(pass));
    const openings = new Set(
      passes.filter((pass, i) => pass.number !== undefined && opens(pass, i)),
    );
    return shifts.flatMap((shift) =>
      (openings.size > 0 ? [0, 1] : [0]).map((back) =>
        labelled((pass) =>
          pass.number === undefined
            ? undefined
            : pass.number + shift - (openings.has(pass) ? back : 0),
        ),
      ),
    );
  }
  const placed = ({ place }: WrittenPass): number | undefined =>
    truth.findIndex((pass) => pass.place === place) + 1 || undefined;
  const steps = passes.map(placed).filter((step) => step !== undefined);
  // Someone who takes the digits in the wrong order is marked in the order they wrote.
  const isByPlace = steps.length > 0 && !keys.words && keys.base === 10;
  const copies = passes.findIndex((pass) => !isInput(pass) || pass.place !== undefined);
  const trimmed = Array.from(
    { length: Math.min(3, copies < 0 ? Math.max(0, passes.length - 1) : copies) + 1 },
    (_, count) => passes.slice(count),
  );
  const turns = [
    ...trimmed,
    ...trimmed.map((some) => some.filter((pass, i) => !repeats(pass, some[i - 1]))),
  ];
  const asked = question.pass ?? truth.length;
  turns.sort((a, b) => Math.abs(a.length - asked) - Math.abs(b.length - asked));
  if (isByPlace) {
    const isBackward =
      steps.some((step, i) => step < steps[i - 1]) &&
      ![steps[0] - 1, 0].some((at) => same(orderOf(passes[0]), valuesOf(truth[at].order)));
    return [isBackward ? inTurn(turns[0]) : labelled(placed)];
  }
  return turns.map((some) =>
    question.pass && some.length === 1 ? inTurn(some, Math.min(asked, truth.length)) : inTurn(some),
  );
}
