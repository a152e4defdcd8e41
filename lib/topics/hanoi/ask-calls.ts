import { note } from "../../document/brief.js";
import { grid, listing, paragraph, strong, verdict, type Answer } from "../../document/model.js";
import { counted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { requireWhole } from "../../input/whole-number.js";
import { correct, diagnosed, wrong, type Marking } from "../../marking/marking.js";
import type { Ask } from "../asks.js";
import type { HanoiQuestion } from "./explain.js";
import { parseCalls, type WrittenCalls } from "./parse-calls.js";
import { activeCalls, callName, type Call } from "./sequence.js";

const MOST_DISCS = 64;

export const calls: Ask<HanoiQuestion> = {
  about: "the calls that are active at --move",
  answerForm:
    "Write each call as (from, to, spare, numDiscs) on a line of its own, as in " +
    '"solveHanoi(2, 0, 1, 9)".',
  pose(question) {
    const { discs, move } = question;
    if (move === undefined) throw new InputError("--ask calls needs --move, to say which move.");
    requireWhole("For the calls, the number of discs", discs, 1, MOST_DISCS);
    const active = activeCalls(question, move);
    return {
      explain: () => explainCalls(active, move),
      check: (written) => markCalls(active, parseCalls(written)),
    };
  },
};

function explainCalls(active: [Call, bigint][], move: bigint): Answer {
  const where = (own: bigint): string =>
    move === own ? "this call" : `its ${move < own ? "first" : "second"} recursive call`;
  return {
    kind: "answer",
    title: `Towers of Hanoi: the calls active at move ${move}`,
    blocks: [
      verdict("neutral", strong(`${counted(active.length, "call")}, outermost first.`)),
      paragraph(
        "A call on n discs makes its own move after the 2^(n − 1) − 1 moves of its first " +
          "recursive call. That says which of its two recursive calls is running.",
      ),
      grid(
        ["Call", "Its own move", `Move ${move} is in`],
        active.map(([call, own]) => [callName(call), String(own), where(own)]),
      ),
    ],
    brief: () => [
      listing(active.map(([call]) => callName(call)).join("\n")),
      note(`Each call is waiting for the one below it, and the last makes move ${move} itself.`),
    ],
    data: () => ({
      move,
      calls: active.map(([[from, to, spare, discs]]) => ({ from, to, spare, discs })),
    }),
  };
}

function markCalls(active: [Call, bigint][], { calls: theirs, moves }: WrittenCalls): Marking {
  const right = active.map(([call]) => call);
  const at = right.findIndex((call, i) => String(call) !== String(theirs[i]));
  const failed = (step: number, message: string): Marking => wrong(message, { step });
  if (at === theirs.length) {
    return failed(at + 1, "So far so good, but the last of your calls has made another by then.");
  }
  if (at >= 0) {
    const after = at === 0 ? "as the first call" : `inside ${callName(right[at - 1])}`;
    const isUnswapped = at > 0 && theirs.every((call) => call[1] === right[0][1]);
    const unswapped = {
      name: "towers-not-swapped",
      advice: "The first recursive call swaps to and spare. The second swaps from and spare.",
    };
    const message = `${callName(theirs[at])} is not running ${after} at that move.`;
    return diagnosed(failed(at + 1, message), isUnswapped ? unswapped : undefined);
  }
  const last = right.at(-1)!;
  if (theirs.length > right.length) {
    const message = `${callName(last)} makes that move itself, so no call of solveHanoi is running inside it.`;
    return failed(right.length + 1, message);
  }
  if (moves.some((move) => String(move) !== String(last.slice(0, 3)))) {
    const message = `The calls of solveHanoi are right, but moveSingleDisc is given the same towers as ${callName(last)}.`;
    return failed(right.length + 1, message);
  }
  return correct("Those are the active calls.");
}
