import { quoted } from "../document/wording.js";
import { Unreadable, type Line } from "../input/lines.js";
import { ARROW } from "../input/tidy.js";

/** A phrase of an exact form. `read` gives what it says, or undefined to decline it. */
export interface Phrase<Item> {
  pattern: RegExp;
  read(...groups: string[]): Item | Item[] | undefined;
}

/** Case is ignored, a space stands for any white space, every arrow is →, and no word is cut. */
export function phrase<Item>(pattern: string, read: Phrase<Item>["read"]): Phrase<Item> {
  // All of Unicode's letters, in each of these patterns, would take long to compile.
  const endOfWord = String.raw`(?!(?<=[a-z\d])(?:[a-z\d]|\.\d))`;
  return { pattern: new RegExp(`(?:${pattern})${endOfWord}`, "iuy"), read };
}

const INSIDE_WORD = /(?<=[\p{L}\d])(?:[\p{L}\d]|\.\d)/uy;
const SEPARATORS = /(?:[ ,;|]|\.(?![.\d]))*/y;

/** Reads a text that is nothing but phrases and separators. The first phrase that fits is taken. */
export function scan<Item>(line: Line, typed: string, phrases: Phrase<Item>[]): Item[] {
  const text = typed.replace(/\s+/g, " ").replace(ARROW, "→");
  const items: Item[] = [];
  for (let at = 0; ;) {
    SEPARATORS.lastIndex = at;
    at += SEPARATORS.exec(text)![0].length;
    if (at === text.length) return items;
    const taken = phraseAt(text, at, phrases);
    if (!taken) {
      const word = /^[^ ,;|]+/.exec(text.slice(at, at + 200))![0];
      throw new Unreadable(line, `it is not clear what ${quoted(word)} means here`);
    }
    for (const item of taken.items) items.push(item);
    at = taken.end;
  }
}

export function phraseAt<Item>(
  text: string,
  at: number,
  phrases: Phrase<Item>[],
): { items: Item[]; end: number; index: number } | undefined {
  for (const [index, { pattern, read }] of phrases.entries()) {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    INSIDE_WORD.lastIndex = pattern.lastIndex;
    const said = found?.[0] && !INSIDE_WORD.test(text) ? read(...found.slice(1)) : undefined;
    if (said !== undefined)
      return { items: Array.isArray(said) ? said : [said], end: at + found![0].length, index };
  }
}
