import { note } from "../../document/brief.js";
import { grid, paragraph, strong, verdict, type Answer } from "../../document/model.js";
import { listed } from "../../document/wording.js";
import { readCount } from "../../input/count.js";
import { requireWhole } from "../../input/whole-number.js";
import { range } from "../../marking/judge.js";
import { wrong, type Marking } from "../../marking/marking.js";
import { grade } from "../../trace/grade.js";
import type { Step, Trace } from "../../trace/trace.js";
import type { Ask } from "../asks.js";
import { baseCaseOne, faultySolvers } from "./mistakes.js";
import { parseEntries, type Entry } from "./parse-array.js";
import { stepsTable } from "./solve.js";

const LARGEST = 1_000;

/** The entries of the dynamic programming array, from `--from` up to n. */
export const array: Ask<bigint> = {
  about: "the array that dpSolution fills",
  answerForm: 'Write the entries in order, as in "7 8 7", or each as "steps[500] = 9".',
  pose(n, { from = "1" }) {
    requireWhole("For the array, the pile size", n, 1, LARGEST);
    const piles = range(Number(readCount("The first entry", from, 1, n)), Number(n));
    return {
      explain: () => explainArray(piles),
      check: (written) => markArray(piles, parseEntries(piles, written)),
      trace: () => arrayTrace(piles),
    };
  },
};

/** The piles that one move makes of k, the smallest first. */
export function smallerPiles(k: number): number[] {
  return [...new Set([k / 3, k / 2, k - 1])].filter((pile) => Number.isInteger(pile) && pile > 0);
}

/** The entries as they come out for someone who divides whenever they can. */
export function greedyEntries(piles: number[]): number[] {
  const steps = stepsTable(piles.at(-1)!);
  return piles.map((k) => (k === 1 ? 0 : (steps[k] = 1 + steps[smallerPiles(k)[0]])));
}

function explainArray(piles: number[]): Answer {
  const steps = stepsTable(piles.at(-1)!);
  const entries = piles.map((k) => steps[k]);
  const choices = (k: number): string =>
    smallerPiles(k)
      .map((pile) => `steps[${pile}] = ${steps[pile]}`)
      .join(", ");
  return {
    kind: "answer",
    title: `Minimum steps: the array from ${piles[0]} to ${piles.at(-1)}`,
    blocks: [
      verdict("neutral", strong("The entries: "), entries.join(" ")),
      paragraph("steps[1] is 0. Every other entry is 1 more than the least that one move reaches."),
      grid(
        ["k", "One move reaches", "steps[k]"],
        piles.map((k) => [String(k), choices(k), String(steps[k])]),
      ),
    ],
    brief: () => [
      verdict("neutral", strong(entries.join(" "))),
      note("Every entry after steps[1] is 1 more than the least that one move reaches."),
    ],
    data: () => ({ from: piles[0], n: piles.at(-1), steps: entries }),
  };
}

/** Each state has the array so far, so that an entry can be judged from the learner's own. */
type Filled = { pile: number; entry?: number; table: number[] };

function arrayTrace(piles: number[]): Trace<Filled> {
  const table = Array.from(stepsTable(piles.at(-1)!));
  const stepsOf = (entries: number[]): Step<Filled>[] =>
    entries.map((entry, i) => ({ state: { pile: piles[i], entry, table } }));
  const filled = (before: Filled, pile: number, entry: number): Filled => ({
    pile,
    entry,
    table: before.table.with(pile, entry),
  });
  const { name, advice } = faultySolvers.find((solver) => solver.name === "greedy")!;
  return {
    unit: "Entry",
    columns: [{ name: "entry", shape: "result", labels: ["moves"] }],
    keys: [],
    start: { pile: piles[0] - 1, table },
    names: piles.map((k) => [`steps[${k}]`]),
    steps: stepsOf(piles.map((k) => table[k])),
    next(before) {
      const reached = smallerPiles(before.pile + 1).map((pile) => before.table[pile]);
      return reached.length > 0 ? [filled(before, before.pile + 1, 1 + Math.min(...reached))] : [];
    },
    adopt: (right, { entry }) => filled(right, right.pile, entry ?? right.entry!),
    mistakes: [{ name, say: advice, isWhole: true, steps: () => stepsOf(greedyEntries(piles)) }],
    describe({ right, claim }) {
      if (!right || !claim) return undefined;
      if (right.pile === 1)
        return claim.value === 1 ? { message: baseCaseOne.advice, mistake: baseCaseOne.name } : {};
      const reached = smallerPiles(right.pile).map((pile) => `steps[${pile}]`);
      return {
        message: `It is 1 more than ${reached.length > 1 ? "the least of " : ""}${listed(reached)}.`,
      };
    },
  };
}

/** An entry before the first that was asked for is working, and must be true too. */
function markArray(piles: number[], entries: Entry[]): Marking {
  const trace = arrayTrace(piles);
  const untrue = entries.find(
    ({ pile, value }) => pile > 0 && pile < piles[0] && value !== trace.start.table[pile],
  );
  if (untrue) return wrong(`steps[${untrue.pile}] is not ${untrue.value}.`, { step: 1 });
  const claims = entries.map((entry) => ({
    ...entry,
    column: "entry",
    step: entry.pile - piles[0] + 1,
  }));
  return grade(
    trace,
    claims.filter(({ step }) => step > 0),
  );
}
