import { queueVocabulary } from "../../input/operations.js";
import { draftRun } from "./operations.js";
import type { Wording } from "./wording.js";

export const queue: Wording = {
  example: "ENQUEUE(Q, 6), ENQUEUE(Q, 2), DEQUEUE(Q), ENQUEUE(Q, 9), DEQUEUE(Q)",
  cues: /^(?![^]*\bradix\b)[^]*(?:queue|\bFIFO\b|\bq\.push)/i,
  draft: (text) => draftRun(text, queueVocabulary),
};
