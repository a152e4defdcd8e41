import { onlyNumberIn, refuseOtherRules } from "../../input/prose.js";
import type { Pasting } from "../topic.js";

const OTHER_TOUR =
  /\b(?:closed|re-?entrant|queens?|rooks?|bishops?|cent(?:re|er)|middle|shortest)\b|\b(?:start\w*|begin\w*|from) (?:(?:at|on|in|from|the|square) )*(?!\(0, ?0\))(?:\(\d+, ?\d+\)|[a-h][1-8]\b)/i;

export const pasting: Pasting = {
  title: "Knight's tour",
  example: "Find a longest knight's tour from the corner of a 5 × 5 board.",
  cues: /\b(?:knight|chess|board)|^\s*\d+ ?[x×] ?\d+\s*$/i,
  looksLike: () => true,
  inWords(text) {
    refuseOtherRules(
      text,
      OTHER_TOUR,
      "only a knight's longest tour from the corner (0,0) is found",
    );
    const input =
      /\d+[ -]?(?:[x×*]|by)[ -]?\d+/i.exec(text)?.[0].replaceAll("-", " ") ?? onlyNumberIn(text);
    return input && /\p{L}{3}/u.test(text) ? { input, options: {} } : undefined;
  },
};
