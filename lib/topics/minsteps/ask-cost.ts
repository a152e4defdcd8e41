import { note } from "../../document/brief.js";
import { grid, paragraph, strong, verdict, type Answer } from "../../document/model.js";
import { counted, grouped } from "../../document/wording.js";
import { requireWhole } from "../../input/whole-number.js";
import { range } from "../../marking/judge.js";
import type { Ask } from "../asks.js";
import { markCount } from "../short-answer.js";
import { countCalls } from "./solve.js";

const LARGEST = 1_000;
const MOST_ROWS = 30;

const RULE =
  "A call counts 1 for itself, and then all the calls made for each pile that one move reaches.";

export const cost: Ask<bigint> = {
  about: "the calls that recSolution makes",
  answerForm: 'Write the number of calls, the first one included, as in "1000".',
  pose(pile) {
    requireWhole("For the cost, the pile size", pile, 1, LARGEST);
    const [n, calls] = [Number(pile), countCalls(Number(pile))];
    const eachOnce = {
      name: "repeats-not-counted",
      advice: "It looks as if you count each pile once. With no memo, it is solved every time.",
    };
    return {
      explain: () => explainCost(n, calls),
      check: (written) =>
        markCount(written, calls, `${RULE} Work upward from a pile of 1.`, [[pile, eachOnce]]),
    };
  },
};

function explainCost(n: number, calls: bigint): Answer {
  const sum = (k: number): string =>
    [1, ...[k - 1, k / 2, k / 3].filter((to) => Number.isInteger(to) && to > 0).map(countCalls)]
      .map(grouped)
      .join(" + ");
  const rows = range(Math.max(1, n - MOST_ROWS + 1), n).map((k) => [
    String(k),
    sum(k),
    grouped(countCalls(k)),
  ]);
  const lead = verdict("neutral", strong(`${counted(calls, "call")}.`));
  return {
    kind: "answer",
    title: `Minimum steps: what the plain recursion costs for ${n}`,
    blocks: [
      lead,
      paragraph(RULE),
      grid(["Pile", "Itself, then −1, ÷2 and ÷3", "Calls"], rows),
      paragraph(`The array method fills ${counted(n, "entry", "entries")}: its cost is Θ(n).`),
    ],
    brief: () => [lead, note(RULE)],
    data: () => ({ n, calls }),
  };
}
