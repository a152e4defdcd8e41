import { note } from "../../document/brief.js";
import { paragraph, strong, verdict } from "../../document/model.js";
import { counted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { requireWhole } from "../../input/whole-number.js";
import type { Ask } from "../asks.js";
import { markCount } from "../short-answer.js";
import type { HanoiQuestion } from "./explain.js";
import { moveCount } from "./sequence.js";

/** A written count is read up to 15 digits. */
const MOST_DISCS = 48;

const RULE = "One disc takes one move, and n discs take the moves for n − 1 twice, and one more.";

export const cost: Ask<HanoiQuestion> = {
  about: "the number of moves",
  answerForm: 'Write the number of moves, worked out, as in "1000" or "10^3 = 1000".',
  pose({ discs, move }) {
    if (move !== undefined) throw new InputError("--ask cost counts every move: leave out --move.");
    requireWhole("For the cost, the number of discs", discs, 1, MOST_DISCS);
    const count = moveCount(discs);
    const offByOne = {
      name: "count-off-by-one",
      advice: `That is 2^${discs}. Try your rule on one disc, which takes one move.`,
    };
    const lead = verdict("neutral", strong(`${counted(count, "move")}.`));
    return {
      explain: () => ({
        kind: "answer",
        title: `Towers of Hanoi: what ${counted(discs, "disc")} cost`,
        blocks: [lead, paragraph(`${RULE} That makes 2^n − 1, so the cost is Θ(2^n).`)],
        brief: () => [lead, note(RULE)],
        data: () => ({ discs, count }),
      }),
      check: (written) => markCount(written, count, RULE, [[count + 1n, offByOne]]),
    };
  },
};
