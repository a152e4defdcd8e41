import { ARROW } from "../../input/tidy.js";
import { phrase, phraseAt, type Phrase } from "../../trace/scan.js";

export interface Rule<Item> extends Phrase<Item> {
  isAside?: boolean;
}

/** A phrase may be denied ("we cannot pop 0") or only supposed ("if we popped 0"). */
export type Mood = "plain" | "denied" | "supposed";

export interface Phrases<Item> {
  found: { item: Item; mood: Mood; end: number }[];
  /** The words and values that no rule took, other than those that merely join a sentence up. */
  left: string[];
  /** How many words merely join it up. */
  joining: number;
  /** The phrases that are known to be no part of the answer. */
  aside: string[];
}

export const DENIAL = String.raw`not|never|cannot|cant|no way|unable|impossible|\p{L}+n't|without|nor|neither`;
const DENIES = new RegExp(`^(?:${DENIAL})$`, "iu");
const SUPPOSES = /^(?:if|unless|instead|rather|suppose|otherwise|whether|e\.g|example)$/i;
const NEW_CLAUSE =
  /^(?:[,;:()|]|but|so|because|since|as|then|therefore|thus|hence|however|until|while|whereas)$/i;
const JOINING =
  /^(?:a|an|the|and|then|so|now|next|first(?:ly)?|second|third|last(?:ly)?|finally|again|after|that|this|it|it's|its|is|are|was|be|i|we|you|my|our|to|from|of|on|onto|into|in|off|with|by|for|at|as|which|gives?|giving|gets?|leaves?|leaving|answer|solution|steps?|moves?|done|here|back|out|can|will|just|when|still|also|there)$/i;
const TOKEN = /-?[\p{L}\d](?:[\p{L}\d_]|['.](?=[\p{L}\d]))*|\S/uy;

/** A phrase that is understood, and says nothing that needs checking. */
export function passOver<Item>(pattern: string): Rule<Item> {
  return phrase(pattern, () => []);
}

/** A phrase with values in it that are not marked. */
export function setAside<Item>(pattern: string): Rule<Item> {
  return { ...passOver(pattern), isAside: true };
}

/** One space between words, and a tab for any wider gap. */
export function evened(text: string): string {
  return text
    .replace(/\s{2,}/g, "\t")
    .replace(ARROW, "→")
    .replace(/<-+|⟵/g, "←")
    .replace(/\.{2,}/g, "…")
    .replace(/(?<![\p{L}\d])'([^'\s]{1,99})'|"/gu, "$1")
    .trim();
}

/** Reads from left to right. At each word, the first rule that fits takes its phrase. */
export function phrasesIn<Item>(text: string, rules: Rule<Item>[]): Phrases<Item> {
  const phrases: Phrases<Item> = { found: [], left: [], joining: 0, aside: [] };
  let mood: Mood = "plain";
  for (let at = 0; at < text.length;) {
    if (/\s/.test(text[at]) && ++at) continue;
    const taken = phraseAt(text, at, rules);
    if (taken) {
      for (const item of taken.items) phrases.found.push({ item, mood, end: taken.end });
      if (rules[taken.index].isAside) phrases.aside.push(text.slice(at, taken.end));
      at = taken.end;
      continue;
    }
    TOKEN.lastIndex = at;
    const [token] = TOKEN.exec(text)!;
    at += token.length;
    if (NEW_CLAUSE.test(token)) mood = "plain";
    else if (DENIES.test(token)) mood = "denied";
    else if (SUPPOSES.test(token)) mood = "supposed";
    if (!/[\p{L}\d]/u.test(token)) continue;
    if (JOINING.test(token) || NEW_CLAUSE.test(token)) phrases.joining++;
    else phrases.left.push(token);
  }
  return phrases;
}
