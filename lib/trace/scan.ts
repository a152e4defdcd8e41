import { quoted } from "../document/wording.js";
import { Unreadable, type Line } from "../input/lines.js";
import { ARROW } from "../input/tidy.js";

/** A phrase of an exact form. `read` gives what it says, or undefined to decline it. */
export interface Phrase<Item> {
  pattern: RegExp;
  read(...groups: string[]): Item | Item[] | undefined;
}

/** Compiling the patterns takes far longer than reading an answer with them. */
const compiled = new Map<string, RegExp>();
const MOST_KEPT = 1_000;

/** Case is ignored, a space stands for any white space, every arrow is →, and no word is cut. */
export function phrase<Item>(pattern: string, read: Phrase<Item>["read"]): Phrase<Item> {
  // All of Unicode's letters, in each of these patterns, would be slow to compile.
  const endOfWord = String.raw`(?!(?<=[a-z\d])(?:[a-z\d]|\.\d))`;
  if (compiled.size > MOST_KEPT) compiled.clear();
  if (!compiled.has(pattern)) {
    const spaced = pattern.replaceAll(" ", String.raw`\s`);
    compiled.set(pattern, new RegExp(`(?:${spaced})${endOfWord}`, "iuy"));
  }
  return { pattern: compiled.get(pattern)!, read };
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
  for (let index = 0; index < phrases.length; index++) {
    const { pattern, read } = phrases[index];
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (!found?.[0]) continue;
    const end = (INSIDE_WORD.lastIndex = pattern.lastIndex);
    const said = INSIDE_WORD.test(text) ? undefined : read(...found.slice(1));
    if (said !== undefined) return { items: Array.isArray(said) ? said : [said], end, index };
  }
}
