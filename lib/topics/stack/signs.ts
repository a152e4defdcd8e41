import type { Pasting } from "../topic.js";
import type { StackQuestion } from "./read.js";

export const pasting: Pasting<StackQuestion> = {
  title: "Stack sequences",
  example:
    "The values 1 to 4 are pushed in order, with pops mixed in. Which printouts cannot occur?\n" +
    "a. 2 1 4 3\nb. 3 1 2 4\nc. 1 4 3 2",
  // A queue may be made of stacks.
  cues: /^(?![^]*queue)[^]*(?:stack|\bpushed\b|\bLIFO\b|\bpush ?\(s,|\bs\.push|--run)/i,
  /** Values that could be counted off, such as 3 1 2, are a printout rather than a list to sort. */
  looksLike(question) {
    if (question.kind !== "pops" || question.pushes) return true;
    const places = Array.from(question.pops, (value) =>
      typeof value === "string" && value.length === 1 ? value.charCodeAt(0) : Number(value),
    ).sort((a, b) => a - b);
    return places.length > 2 && places.every((place, i) => place === places[0] + i);
  },
};
