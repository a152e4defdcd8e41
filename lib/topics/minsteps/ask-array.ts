import { grid, paragraph, strong, verdict, type Answer } from "../../document/model.js";
import { listed } from "../../document/wording.js";
import { readCount } from "../../input/count.js";
import { Unreadable } from "../../input/lines.js";
import { requireWhole } from "../../input/whole-number.js";
import { correct, diagnosed, wrong, type Marking } from "../../marking/marking.js";
import type { Ask } from "../asks.js";
import { answerLines, numbersIn } from "../short-answer.js";
import { baseCaseOne, faultySolvers } from "./mistakes.js";
import { stepsTable } from "./solve.js";

const LARGEST = 1_000;
/** No pile needs this many, so a larger number is a label, or entries run together. */
const MOST_MOVES = 20;

type Entry = [pile: number, steps: number];

/** The entries of the dynamic programming array, from `--from` up to n. */
export const array: Ask<bigint> = {
  about: "the array that dpSolution fills",
  answerForm: 'Write the entries in order, as in "7 8 7", or each as "steps[500] = 9".',
  pose(n, { from = "1" }) {
    requireWhole("For the array, the pile size", n, 1, LARGEST);
    const piles = pilesBetween(Number(readCount("The first entry", from, 1, n)), Number(n));
    return {
      explain: () => explainArray(piles),
      check: (written) => markArray(piles, readEntries(piles, written)),
    };
  },
};

export function pilesBetween(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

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
    data: () => ({ from: piles[0], n: piles.at(-1), steps: entries }),
  };
}

const WORDS = /^(?:steps?|dp|table|memo|array|entry|entries|index|k|n|piles?|values?|moves?)$/i;

/** A list of values, a row of them under a row of piles, or pairs of a pile and its value. */
function readEntries(piles: number[], written: string): Entry[] {
  const lines = answerLines(written);
  const rows = lines.map((line) => numbersIn(line, WORDS)).filter((row) => row.length > 0);
  const all = rows.flat();
  if (all.length === 0) throw new Unreadable(lines[0], "it holds no entries");
  const isRun = (row: number[]): boolean =>
    row.length > 1 && row.includes(piles[0]) && row.every((k, i) => k === row[0] + i);
  const pairs = all.flatMap((k, i): Entry[] => (i % 2 === 0 ? [[k, all[i + 1]]] : []));
  const isLabelled = lines.some(({ text }) => /\d[\])]? ?[=:] ?\d/.test(text));
  const isTable = rows.length === 2 && rows[0].length > 2 && rows[0].length === rows[1].length;
  // An array in Java has an entry 0, which nothing uses.
  const first = piles[0] === 1 && all.length === piles.length + 1 && all[0] === 0 ? 0 : piles[0];
  const entries =
    isTable && !isLabelled && isRun(rows[0])
      ? rows[0].map((k, i): Entry => [k, rows[1][i]])
      : isLabelled || (all.length !== piles.length && isRun(pairs.map(([k]) => k)))
        ? pairs
        : all.map((value, i): Entry => [first + i, value]);
  const isEntry = ([k, value]: Entry): boolean =>
    k >= 0 && k <= piles.at(-1)! && value <= MOST_MOVES;
  if (entries.every(isEntry) && entries.some(([k]) => k >= piles[0])) return entries;
  const wanted = `steps[${piles[0]}] to steps[${piles.at(-1)}]`;
  throw new Unreadable(lines[0], `it does not give one number for each of ${wanted}`);
}

function markArray(piles: number[], entries: Entry[]): Marking {
  const steps = stepsTable(piles.at(-1)!);
  const stepOf = (k: number): number => Math.max(1, k - piles[0] + 1);
  const theirs = new Map(entries);
  const [k, value] = entries.find(([pile, given]) => pile > 0 && given !== steps[pile]) ?? [];
  if (k === undefined) {
    const missing = piles.find((pile) => !theirs.has(pile));
    if (missing === undefined) return correct("Every entry is right.");
    return wrong(`So far so good, but steps[${missing}] is missing.`, { step: stepOf(missing) });
  }
  const reached = smallerPiles(k).map((pile) => `steps[${pile}]`);
  const least = reached.length > 1 ? `the least of ${listed(reached)}` : reached[0];
  const rule = least ? ` It is 1 more than ${least}.` : "";
  const greedy = greedyEntries(piles);
  const mistake = piles.every((pile, i) => theirs.get(pile) === greedy[i])
    ? faultySolvers.find(({ name }) => name === "greedy")
    : theirs.get(1) === 1
      ? baseCaseOne
      : undefined;
  return diagnosed(wrong(`steps[${k}] is not ${value}.${rule}`, { step: stepOf(k) }), mistake);
}
