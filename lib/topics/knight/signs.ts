import { onlyNumberIn } from "../../input/prose.js";
import type { Pasting } from "../topic.js";

export const pasting: Pasting = {
  title: "Knight's tour",
  example: "Find a longest knight's tour from the corner of a 5 × 5 board.",
  cues: /\b(?:knight|chess|board)|^\s*\d+ ?[x×] ?\d+\s*$/i,
  looksLike: () => true,
  inWords(text) {
    const input =
      /\d+[ -]?(?:[x×*]|by)[ -]?\d+/i.exec(text)?.[0].replaceAll("-", " ") ?? onlyNumberIn(text);
    return input && /\p{L}{3}/u.test(text) ? { input, options: {} } : undefined;
  },
};
