import { onlyNumberIn, refuseOtherRules } from "./words.js";
import type { Wording } from "./wording.js";

const OTHER_TOUR =
  /\b(?:closed|re-?entrant|queens?|rooks?|bishops?|cent(?:re|er)|middle|shortest)\b|\b(?:start\w*|begin\w*|from) (?:(?:at|on|in|from|the|square) )*(?!\(0, ?0\))(?:\(\d+, ?\d+\)|[a-h][1-8]\b)/i;

export const knight: Wording = {
  example: "Find a longest knight's tour from the corner of a 5 × 5 board.",
  cues: /\b(?:knight|chess|board)|^\s*\d+ ?[x×] ?\d+\s*$/i,
  isCount: true,
  draft(text) {
    refuseOtherRules(
      text,
      OTHER_TOUR,
      "only a knight's longest tour from the corner (0,0) is found",
    );
    const size = /\d+[ -]?(?:[x×*]|by)[ -]?\d+/i.exec(text)?.[0] ?? onlyNumberIn(text);
    if (!size || !/\p{L}{3}/u.test(text)) return undefined;
    return { input: size.replaceAll("-", " "), options: {} };
  },
};
