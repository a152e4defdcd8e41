import type { Random } from "../../measure/random.js";
import type { Revision } from "../revision.js";
import type { PracticeQuestion } from "../topic.js";
import { moveCount, nthMove, allMoves, activeCalls, callName } from "./sequence.js";

const [rules, step] = ["The question", "Part 2A: the recursive step"];
const [solution, count] = ["Part 3A: any number of discs", "Part 3B: how many moves?"];

export const revision: Revision = {
  notebook: "02-towers-of-hanoi",
  kinds: {
    hanoi: { label: "Listing Hanoi's moves", heading: step, questions: practice },
    "hanoi-move": { label: "Finding one Hanoi move", heading: step, questions: moves },
    "hanoi-calls": {
      label: "Following Hanoi's calls",
      heading: "The call stack",
      questions: calls,
    },
    "hanoi-cost": { label: "Counting Hanoi's moves", heading: count, questions: costs },
  },
  mistakes: {
    "no-such-tower": { label: "Naming a tower that is not there", heading: rules },
    "same-tower": { label: "Moving a disc to its own tower", heading: rules },
    "empty-tower": { label: "Moving from an empty tower", heading: rules },
    "larger-on-smaller": { label: "Putting a disc on a smaller one", heading: rules },
    "wrong-target": { label: "Ending on the wrong tower", heading: step },
    "towers-not-swapped": { label: "Not swapping towers in a recursive call", heading: solution },
    "count-off-by-one": { label: "Counting one move too many", heading: count },
  },
};

/** Any two towers, so that a list of moves learned by heart is no help. */
export function* practice(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    const discs = random.pick([2, 3, 3, 3, 4, 4]);
    const [from, to] = random.shuffled([0, 1, 2]);
    const moves = Array.from(allMoves({ discs, from, to }), (move) => `${move.from}->${move.to}`);
    yield {
      prompt: `The towers are 0, 1 and 2. List the fewest moves that take ${discs} discs from tower ${from} to tower ${to}.`,
      input: String(discs),
      options: { from: String(from), to: String(to) },
      key: moves.join(", "),
    };
  }
}

/** Too far in to reach by listing the moves. */
function* moves(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    const [from, to] = random.shuffled([0, 1, 2]);
    const k = 2 * random.integer(5, 31);
    const move = nthMove({ discs: 6, from, to }, BigInt(k));
    yield {
      prompt: `The towers are 0, 1 and 2. 6 discs go from tower ${from} to tower ${to} in the fewest moves. Which tower does move ${k} leave, and which does it go to?`,
      answerForm: 'Write the two towers with an arrow between them, as "from->to".',
      input: "6",
      options: { from: String(from), to: String(to), move: String(k) },
      key: `${move.from}->${move.to}`,
    };
  }
}

/** Moves of disc 2, so that four calls are active. */
function* calls(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    const [from, to] = random.shuffled([0, 1, 2]);
    const k = 4 * random.integer(1, 7) + 2;
    const active = activeCalls({ discs: 5, from, to }, BigInt(k)).map(([call]) => callName(call));
    yield {
      prompt: `The arguments of solveHanoi are (from, to, spare, numDiscs). While ${active[0]} is making move ${k}, which calls of solveHanoi are active? List them, outermost first.`,
      input: "5",
      options: { ask: "calls", from: String(from), to: String(to), move: String(k) },
      key: active.join("\n"),
    };
  }
}

function* costs(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    const discs = random.integer(9, 16);
    yield {
      prompt: `How many single moves does solveHanoi make for ${discs} discs?`,
      input: String(discs),
      options: { ask: "cost" },
      key: String(moveCount(discs)),
    };
  }
}
