import { COUNT, countIn, onlyNumberIn } from "../../input/prose.js";
import type { Pasting } from "../topic.js";

const TOWER = String.raw`(?:the )?(?:(?:tower|peg|rod|pole|post) )?(\d|[a-c](?! [a-z]{3,} (?:tower|peg|rod))|first|second|third|left|middle|right)\b`;
const places: Record<string, string> = {
  first: "0",
  left: "0",
  second: "1",
  middle: "1",
  third: "2",
  right: "2",
};

export const pasting: Pasting = {
  title: "Towers of Hanoi",
  example: "List the moves that take 3 discs from tower A to tower C.",
  cues: /\bhanoi\b|\b(?:dis[ck]|tower|peg)s?\b/i,
  looksLike: () => true,
  inWords(text) {
    const discs =
      countIn(text, String.raw`\b${COUNT}[ -]?(?:dis[ck]|ring)`, String.raw`\bn ?= ?(\d+)\b`) ??
      onlyNumberIn(text);
    if (discs === undefined || !/\p{L}{2}/u.test(text)) return undefined;
    const tower = (word: string): string | undefined => {
      const name = new RegExp(String.raw`\b${word} ${TOWER}`, "i").exec(text)?.[1];
      return places[name?.toLowerCase() ?? ""] ?? name;
    };
    const move =
      /\bmove (?:number |#)?(\d+)\b(?![ -]?(?:dis[ck]|ring))|\b(\d+)(?:st|nd|rd|th) move/i.exec(
        text,
      );
    return {
      input: String(discs),
      options: { from: tower("from"), to: tower("(?:on)?to"), move: move?.[1] ?? move?.[2] },
    };
  },
};
