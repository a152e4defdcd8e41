import type { Random } from "../../measure/random.js";
import type { Revision } from "../revision.js";
import type { PracticeQuestion } from "../topic.js";
import { bestSquares } from "./ask-next.js";
import { boardLines, freeJumps, squareName, type Square } from "./board.js";
import { tour } from "./solve.js";

const [rules, warnsdorff] = ["The question", "A better order: Warnsdorff's rule"];

export const revision: Revision = {
  notebook: "06-knights-tour",
  kinds: {
    knight: { label: "Finding a longest tour", heading: warnsdorff, questions: practice },
    "knight-next": { label: "Using Warnsdorff's rule", heading: warnsdorff, questions: nextMoves },
  },
  mistakes: {
    "wrong-start": { label: "Starting away from the corner", heading: rules },
    "not-a-knight-move": { label: "Making a jump that is not a knight's", heading: rules },
    "off-the-board": { label: "Jumping off the board", heading: rules },
    "visited-twice": { label: "Visiting a square twice", heading: rules },
    "last-not-longest": {
      label: "Keeping the last tour, not the longest",
      heading: "Backtracking",
    },
  },
};

/** The boards that can be done on paper, the smaller ones first. */
export function* practice(random: Random): Generator<PracticeQuestion> {
  const sizes = [...random.shuffled([4, 5, 6]), ...random.shuffled([3, 7, 8])];
  const questions = sizes.map((n) => ({
    prompt: `A knight starts in the top-left corner of a board of ${n} × ${n} squares. Visit as many as you can, none twice.`,
    input: String(n),
    key: [...boardLines(tour(n).toArray())].join("\n"),
  }));
  for (;;) yield* questions;
}

/** Three or four squares to choose from, of which one is best. */
function* nextMoves(random: Random): Generator<PracticeQuestion> {
  const n = 6;
  for (;;) {
    const path: Square[] = [[0, 0]];
    while (path.length < 6 && freeJumps(n, path).length > 0) {
      path.push(random.pick(freeJumps(n, path)));
    }
    const best = bestSquares(n, path);
    if (best.length !== 1 || ![3, 4].includes(freeJumps(n, path).length)) continue;
    const squares = path.map(squareName).join(" ");
    yield {
      prompt: `On a board of ${n} × ${n} squares, each written (row,column), a knight has visited ${squares}. Which square does Warnsdorff's rule take next?`,
      input: String(n),
      options: { ask: "next", path: squares },
      key: squareName(best[0]),
    };
  }
}
