import { quoted } from "../../document/wording.js";
import type { Account } from "./account.js";
import { layoutOf } from "../../input/answer/layout.js";
import { Unreadable } from "../../input/lines.js";
import { evened, phrasesIn, type Mood, type Rule } from "./phrases.js";
import { isHeaderIn, statementsOf, type Column, type Statement } from "./statements.js";
import type { Total } from "./totals.js";

/** All that a topic tells the reader: what its columns and its phrases mean. */
export interface Grammar<Item> {
  columns: Column[];
  rules: Rule<Item | Total>[];
  /** Words that a step would have. With a value left over beside one, there is no draft. */
  about: RegExp;
  /** For values that are words. Anything with a figure in it is a value already. */
  isValue?(word: string): boolean;
}

/** One thing that an answer says, and where. */
export type Said<Item> = Item & {
  sentence: Sentence;
  mood: Mood;
  /** It stands before a colon, so it may only introduce what follows. */
  isInLabel?: boolean;
};

export interface Sentence {
  line: Statement;
  text: string;
  /** How many of its words were not understood. */
  unknown: number;
  /** Wordy enough to be a comment on the steps, and not one of them. */
  isProse: boolean;
  /** It shares its line with a good deal of prose. */
  isInParagraph: boolean;
  /** Mostly unknown words, and none that a step has, so its numbers may be a date or a room. */
  isForeign: boolean;
}

const LEAST_PROSE = 3;
const LEAST_PARAGRAPH = 6;
const ABOUT_A_TOTAL = /\b(?:total|number of|altogether|in all)\b/i;

export function readSentences<Item>(
  written: string,
  grammar: Grammar<Item>,
  account: Account,
): Said<Item | Total>[] {
  return readStatements(statementsIn(written, grammar.columns, account), grammar, account);
}

export function statementsIn(written: string, columns: Column[], account: Account): Statement[] {
  return statementsOf(layoutOf(written, { isHeader: isHeaderIn(columns) }), columns, account);
}

/** A question and its yes or no stay together. */
export function sentencesOf(body: string): string[] {
  return evened(body).split(
    /(?<=[.!?])(?<!\b(?:no|e\.g|i\.e)\.(?= ?(?:of|\d)))(?!(?<=\?)\s(?:yes|no|true|false)\b)\s/i,
  );
}

/** What the statements say. Every value is in a phrase, or is set aside, or is asked about. */
export function readStatements<Item>(
  statements: Statement[],
  grammar: Grammar<Item>,
  account: Account,
): Said<Item | Total>[] {
  const isValue = (word: string): boolean => /\d/.test(word) || !!grammar.isValue?.(word);
  return statements.flatMap((line) => {
    const parsed = sentencesOf(line.body).map((text) => ({
      text,
      ...phrasesIn(text, grammar.rules),
    }));
    const isInParagraph =
      parsed.length > 1 &&
      parsed.reduce((sum, { left, joining }) => sum + left.length + joining / 3, 0) >=
        LEAST_PARAGRAPH;
    return parsed.flatMap(({ text, found, left, joining, aside }) => {
      for (const phrase of aside) account.setAside(line, phrase);
      const strays = left.filter(isValue);
      const words = left.length - strays.length;
      const isProse =
        words >= LEAST_PROSE || (words > 0 && words + joining >= 2 * found.length + LEAST_PROSE);
      const isStep = grammar.about.test(text);
      const isForeign = !isStep && words > 0 && 2 * words >= found.length;
      const sentence = { line, text, isProse, isInParagraph, isForeign, unknown: words };
      const isMostlyValues =
        found.length > 0
          ? !isProse && isStep && words <= found.length
          : words === 0 && !/\p{L}{2}/u.test(text);
      if (strays.length > 0 && isMostlyValues && !isInParagraph)
        throw new Unreadable(line, `what is ${quoted(strays[0])}?`);
      if (
        strays.length > 0 &&
        ABOUT_A_TOTAL.test(text) &&
        words < 2 * LEAST_PROSE &&
        !found.some(({ item }) => isTotal(item))
      ) {
        throw new Unreadable(line, `is ${quoted(strays[0])} a total, and of what?`);
      }
      if (strays.length > 0 || found.length === 0) account.setAside(line, text);
      const colon = text.search(/: (?<=\p{L}{2}.{0,40}: )/u);
      return found.map(({ item, mood, end }) => ({
        ...item,
        sentence,
        mood,
        isInLabel: end <= colon,
      }));
    });
  });
}

export function isTotal(item: unknown): item is Total {
  return (item as Total).kind === "total";
}
