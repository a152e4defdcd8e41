import type { Random } from "../../measure/random.js";
import type { PracticeQuestion } from "../topic.js";
import { allMoves } from "./sequence.js";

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
