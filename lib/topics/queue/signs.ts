import type { Pasting } from "../topic.js";

export const pasting: Pasting = {
  title: "Queue from stacks",
  example: "ENQUEUE(Q, 6), ENQUEUE(Q, 2), DEQUEUE(Q), ENQUEUE(Q, 9), DEQUEUE(Q)",
  cues: /^(?![^]*\bradix\b)[^]*(?:queue|\bFIFO\b|\bq\.push)/i,
  looksLike: () => true,
};
