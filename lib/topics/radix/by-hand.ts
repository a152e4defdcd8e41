import { parseStates } from "../../trace/parse-states.js";
import type { Chains } from "../../trace/shapes/chains.js";
import { UNCHANGED } from "../../trace/trace.js";
import { waiting, type Board, type Position, type Tile } from "../by-hand.js";
import { formOf } from "./form.js";
import { keysFor } from "./passes.js";
import type { RadixQuestion } from "./read.js";

const MOST_VALUES = 16;
const DIGITS = [..."0123456789"];

interface Dealing {
  passes: number;
  /** The lines of each pass that is over. */
  done: string[];
  order: string[];
  /** The bucket chosen for each value so far. */
  dealt: string[];
}

/** Deal values into buckets. The learner finds each digit, and any bucket takes any value. */
export function byHand(question: RadixQuestion): Board | undefined {
  const { values, base, inputBase, pass, msd, counts } = question;
  const order = Array.from(values, String);
  const isPlain =
    base === 10 &&
    inputBase === 10 &&
    !msd &&
    !counts &&
    order.every((text) => /^\d{1,4}$/.test(text));
  if (!isPlain || pass !== undefined || order.length > MOST_VALUES) return undefined;
  const passes = Math.max(...order.map((text) => text.length));
  return {
    name: "The buckets",
    keys: "0 to 9 choose a bucket. C collects.",
    start: position({ passes, done: [], order, dealt: [] }, ""),
    movesIn: (written) => movesIn(question, written),
  };
}

function position(dealing: Dealing, happened: string): Position {
  const { passes, done, order, dealt } = dealing;
  const buckets = DIGITS.map((digit) => order.filter((_, i) => dealt[i] === digit));
  const filled = buckets.flatMap((held, i) => (held.length > 0 ? `${i}: ${held.join(", ")}` : []));
  const lines = dealt.length > 0 ? [`Pass ${done.length + 1}`, ...filled] : [];
  const [value, isFinished] = [order[dealt.length], done.length === passes];
  const task = value ? `Choose the bucket for ${value}.` : "Now collect the buckets.";
  const tiles = DIGITS.map((digit, i): Tile => ({
    text: digit,
    label: `Bucket ${digit}: ${buckets[i].join(", ") || "empty"}`,
    holds: buckets[i],
    move: digit,
    key: digit,
  }));
  return {
    written: [...done, ...lines].join("\n"),
    says: `${happened} ${isFinished ? "That was the last pass." : task}`.trim(),
    groups: [
      {
        name: isFinished ? "At the end" : `To deal in pass ${done.length + 1}`,
        shape: "row",
        tiles: waiting(order, isFinished ? -1 : dealt.length),
      },
      { name: "Buckets", shape: "buckets", tiles },
      { name: "Pass", shape: "actions", tiles: [{ text: "Collect", move: "collect", key: "c" }] },
    ],
    isFinished,
    after(move) {
      if (move !== "collect") {
        if (!value) return "Every value is dealt. Collect the buckets.";
        return position({ ...dealing, dealt: [...dealt, move] }, `${value} is in bucket ${move}.`);
      }
      if (value) return `Deal every value first. ${value} is next.`;
      const collected = buckets.flat();
      const pass = [...lines, `Order: ${collected.join(" ")}`].join("\n");
      const next = { passes, done: [...done, pass], order: collected, dealt: [] };
      return position(next, `Collected: ${collected.join(", ")}.`);
    },
  };
}

function movesIn(question: RadixQuestion, written: string): string[] {
  const form = formOf(question, keysFor(question), ({ value }) => value);
  const moves: string[] = [];
  let order = form.keys;
  for (const { column, value } of parseStates(written, form)) {
    if (column === "order") moves.push("collect");
    if (column !== "buckets" || value === UNCHANGED) continue;
    const left = (value as Chains).map((held) => [...held]);
    for (const next of order) {
      const digit = left.findIndex((held) => held.includes(next));
      if (digit < 0) return moves;
      left[digit].splice(left[digit].indexOf(next), 1);
      moves.push(String(digit));
    }
    order = (value as Chains).flat();
  }
  return moves;
}
