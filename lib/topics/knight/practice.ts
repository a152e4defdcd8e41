import type { Random } from "../../measure/random.js";
import type { PracticeQuestion } from "../topic.js";
import { boardLines } from "./board.js";
import { tour } from "./solve.js";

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
