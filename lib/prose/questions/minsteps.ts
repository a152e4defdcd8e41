import { onlyNumberIn, refuseOtherRules } from "./words.js";
import type { Wording } from "./wording.js";

/** A move that we lack, or one of our two divisions without the other. */
const OTHER_MOVES =
  /\b(?:add(?:ing)?|multipl(?:y|ying)|doubl\w+|increment\w*)\b|\bby (?![123]\b)\d+|\bsubtract\w* (?!1\b)\d+|\bto (?:0|zero)\b|(?<!(?:\b3\b|three|third)[^]*)\b(?:by 2|halv\w+)\b(?![^]*(?:\b3\b|three|third))|(?<!(?:\b2\b|two|hal[fv])[^]*)\bby 3\b(?![^]*(?:\b2\b|two|hal[fv]))/i;

export const minsteps: Wording = {
  example: "What are the fewest steps from a pile of 59 tokens to 1?",
  cues: /\btokens?\b|\bmin ?steps\b|\b(?:steps|moves|reduc\w+)\b(?![^]*\b(?:dis[ck]|tower|peg|stack))[^]*\b(?:to|reach) (?:1|one)\b/i,
  isCount: true,
  draft(text) {
    refuseOtherRules(
      text,
      OTHER_MOVES,
      "here the goal is 1, and a move subtracts 1, divides by 2 or divides by 3",
    );
    // The rules and the goal have numbers of their own.
    const bare = text.replace(
      /\b(?:to|reach|by|or|subtract\w*|minus|away|remove|take) [123]\b(?![,^]\d)|\b1 token\b/gi,
      "",
    );
    const input = onlyNumberIn(bare);
    return input && /\p{L}{3}/u.test(text) ? { input, options: {} } : undefined;
  },
};
