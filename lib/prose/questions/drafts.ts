import { tidy } from "../../input/tidy.js";
import { hanoi } from "./hanoi.js";
import { knight } from "./knight.js";
import { minsteps } from "./minsteps.js";
import { queue } from "./queue.js";
import { radix } from "./radix.js";
import { stack } from "./stack.js";
import type { QuestionDraft, Wording } from "./wording.js";

/** By topic. A command for one that is not here takes only bare input. */
export const wordings: Record<string, Wording | undefined> = {
  minsteps,
  hanoi,
  stack,
  queue,
  radix,
  knight,
};

export const LONGEST_WORDING = 5_000;
const LONGEST_WITH_LISTS = 1_000_000;

/** The question that the text seems to ask, unless the text is bare input. */
export function draftQuestion(
  topic: string,
  text: string,
  given: object,
): QuestionDraft | undefined {
  const wording = wordings[topic];
  if (text.length > (wording?.isCount ? LONGEST_WORDING : LONGEST_WITH_LISTS)) return undefined;
  return wording?.draft(tidy(text), given);
}
