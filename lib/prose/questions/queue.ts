import { queueVocabulary, shortFormIn } from "../../input/operations.js";
import { draftRun } from "./operations.js";
import type { Wording } from "./wording.js";
import { refuseOtherRules } from "./words.js";

export const queue: Wording = {
  example: "ENQUEUE(Q, 6), ENQUEUE(Q, 2), DEQUEUE(Q), ENQUEUE(Q, 9), DEQUEUE(Q)",
  cues: /^(?![^]*\bradix\b)[^]*(?:queue|\bFIFO\b|\bq\.push)/i,
  // The short form alone is a stack's.
  looksLike: (_, text) => !shortFormIn(text, queueVocabulary),
  draft(text) {
    refuseOtherRules(
      text,
      /\b(?:double-ended|priority) queue\b/i,
      "this queue is first in, first out",
    );
    return draftRun(text, queueVocabulary);
  },
};
