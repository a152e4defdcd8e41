import { note } from "../../document/brief.js";
import {
  code,
  faint,
  grid,
  heading,
  mark,
  paragraph,
  strong,
  verdict,
} from "../../document/model.js";
import type { Answer, Block, Text } from "../../document/model.js";
import { counted } from "../../document/wording.js";
import { requireWhole } from "../../input/whole-number.js";
import { shortestRoute } from "./big-piles.js";
import { drawStepsTable } from "./picture.js";
import { LARGEST_PILE, stepsTable } from "./solve.js";

const LARGEST_TABLE = 100;

/** The written answer for a pile of n tokens. */
export function minStepsAnswer(n: number | bigint): Answer {
  requireWhole("The pile size", n, 1, LARGEST_PILE);
  const path = shortestRoute(BigInt(n));
  const steps = path.length - 1;
  const moves = path.slice(1).map((pile, i) => [i + 1, path[i], moveName(path[i], pile), pile]);
  const lead = verdict("neutral", strong(`${counted(steps, "step")}: `), code(path.join(" --> ")));
  return {
    kind: "answer",
    title: `Minimum steps from ${n} to 1`,
    blocks: [
      lead,
      steps === 0
        ? paragraph("The pile is already one token, so no move is needed.")
        : grid(
            ["Step", "Pile", "Move", "Leaves"],
            moves.map((row) => row.map(String)),
          ),
      heading("Why no route is shorter"),
      paragraph(
        "Write steps(k) for the fewest moves from k. Then steps(1) = 0, and any other steps(k) is " +
          "one more than the least of steps(k − 1), steps(k/2) and steps(k/3), counting only the " +
          "divisions that come out whole. Ties go to halving, then thirding.",
      ),
      ...(n <= LARGEST_TABLE ? working(Number(n), path.map(Number)) : [tooLargeForTable]),
    ],
    brief: () => [
      lead,
      note(
        "Each move goes to the pile that needs the fewest further moves, so no route is shorter.",
      ),
    ],
    data: () => ({ n, steps, path }),
  };
}

function moveName(from: bigint, to: bigint): string {
  return from === 2n * to ? "divide by 2" : from === 3n * to ? "divide by 3" : "subtract 1";
}

const tooLargeForTable = paragraph(
  `The table is shown for piles up to ${LARGEST_TABLE}. Here it was not needed: subtracting only ` +
    "serves to reach the next multiple of 2 or 3, so just the piles that repeated division " +
    "leads to were solved, each once.",
);

function working(n: number, path: number[]): Block[] {
  if (n === 1) return [];
  const steps = stepsTable(n);
  const rows: Text[][] = [];
  for (let k = 1; k <= n; k++) {
    const taken = path.includes(k) ? path[path.indexOf(k) + 1] : undefined;
    const options = [k / 2, k / 3, k - 1];
    const [half, third, less] = options.map((next, i): Text => {
      if (!Number.isInteger(next) || next < 1) return "";
      const isTaken = next === taken && options.indexOf(next) === i;
      return (isTaken ? mark : faint)(String(steps[next]));
    });
    rows.push([String(k), less, half, third, strong(String(steps[k]))]);
  }
  return [
    drawStepsTable(steps, path),
    paragraph("The table is filled from the top. The marked entries are those the route uses."),
    grid(["k", "steps(k − 1)", "steps(k/2)", "steps(k/3)", "steps(k)"], rows),
  ];
}
