import type { Pasting } from "../topic.js";
import type { RadixQuestion } from "./read.js";

export const pasting: Pasting<RadixQuestion> = {
  title: "Radix sort",
  example: "Sort 170, 45, 75, 90, 802, 24, 2, 66 by radix sort. Show each pass.",
  cues: /\b(?:radix|[LM]SD|significant)\b/i,
  /** Keys of one digit are not worth sorting this way, and a sentence is not a list of words. */
  looksLike({ values }) {
    const all = Array.from(values);
    const kinds = new Set(all.map((value) => typeof value === "string"));
    const sorted = all.map(Number).sort((a, b) => a - b);
    const isCountedOff = sorted.every((value, i) => value === sorted[0] + i);
    const names = all.map(String);
    const isSentence = names.some((name) => /^(?:the|of|what|how)$|[?.!]$/i.test(name));
    return (
      kinds.size === 1 &&
      !isCountedOff &&
      !isSentence &&
      all.length > 2 &&
      names.some((name) => name.length > 1) &&
      !names.includes("-")
    );
  },
};
