import { COUNT, countIn, onlyNumberIn, refuseOtherRules } from "./words.js";
import type { Wording } from "./wording.js";

const TOWER = String.raw`(?:(?:the|source|start|destination|target|goal|tower|peg|rod|pole|post) )*(\d|[a-c](?! [a-z]{3,} (?:tower|peg|rod))|first|second|third|left|middle|right)\b`;
const OTHER_GAME =
  /\b(?:[4-9]|four|five) (?:towers|pegs|rods|poles)\b|\b(?:adjacent|clockwise|cyclic)\b/i;
const places: Record<string, string> = {
  first: "A",
  left: "A",
  second: "B",
  middle: "B",
  third: "C",
  right: "C",
};

export const hanoi: Wording = {
  example: "List the moves that take 3 discs from tower A to tower C.",
  cues: /\bhanoi\b|\b(?:dis[ck]|tower|peg)s?\b/i,
  isCount: true,
  draft(text) {
    refuseOtherRules(
      text,
      OTHER_GAME,
      "here there are three towers, and a disc may go to any of them",
    );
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
    const named = [tower("(?:from|source:?)"), tower("(?:(?:on)?to|destination:?|target:?)")];
    const countsFromOne = /\b(?:tower|peg|rod|pole|post) 3\b/i.test(text) || named.includes("3");
    const [from, to] = named.map((name) =>
      countsFromOne && Number(name) ? " ABC"[Number(name)] : name,
    );
    return { input: String(discs), options: { from, to, move: move?.[1] ?? move?.[2] } };
  },
};
