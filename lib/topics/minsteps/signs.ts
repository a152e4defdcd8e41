import { onlyNumberIn } from "../../input/prose.js";
import type { Pasting } from "../topic.js";

export const pasting: Pasting = {
  title: "Minimum steps",
  example: "What are the fewest steps from a pile of 59 tokens to 1?",
  cues: /\btokens?\b|\bmin ?steps\b|\b(?:steps|moves|reduc\w+)\b(?![^]*\b(?:dis[ck]|tower|peg|stack))[^]*\b(?:to|reach) (?:1|one)\b/i,
  looksLike: () => true,
  inWords(text) {
    // The rules and the goal have numbers of their own.
    const bare = text.replace(
      /\b(?:to|reach|by|or|subtract\w*|minus|away|remove|take) [123]\b(?![,^]\d)|\b1 token\b/gi,
      "",
    );
    const input = onlyNumberIn(bare);
    return input && /\p{L}{3}/u.test(text) ? { input, options: {} } : undefined;
  },
};
