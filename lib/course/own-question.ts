import type { PracticeQuestion } from "../topics/topic.js";

/** Some sizes have no other question. */
const MOST_DRAWS = 200;

/** The first of `others` that is as large as `usual`, and is not among the prompts `taken`. */
export function ownQuestion(
  usual: PracticeQuestion,
  others: Iterable<PracticeQuestion>,
  taken: Set<string>,
): PracticeQuestion {
  let [chosen, draws] = [usual, 0];
  for (const other of others) {
    const fits = !taken.has(other.prompt) && sizeOf(other) === sizeOf(usual);
    if (fits) chosen = other;
    if (fits || ++draws === MOST_DRAWS) break;
  }
  taken.add(chosen.prompt);
  return chosen;
}

/** How many numbers there are to read, and to write. */
function sizeOf({ size, input, key }: PracticeQuestion): string {
  return String(size ?? [input, key].map((text) => text.match(/\d+/g)?.length));
}
