import { waiting, type Board, type Position, type Tile } from "../by-hand.js";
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
    movesIn: (written) => movesIn(order, written),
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

function movesIn(order: string[], written: string): string[] {
  const moves: string[] = [];
  for (const pass of written.split(/pass \d+/i).slice(1)) {
    const lines = [...pass.matchAll(/^ *(\d):(.*)/gm)];
    const left = lines.flatMap(([, digit, held]) =>
      (held.match(/\d+/g) ?? []).map((value) => ({ digit, value })),
    );
    const collected = left.map(({ value }) => value);
    for (const value of order) {
      const at = left.findIndex((placed) => placed.value === value);
      if (at < 0) return moves;
      moves.push(left.splice(at, 1)[0].digit);
    }
    if (/order/i.test(pass)) moves.push("collect");
    order = collected;
  }
  return moves;
}
