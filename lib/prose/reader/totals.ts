import type { Account } from "./account.js";
import { phrase } from "../../trace/scan.js";
import { passOver, type Rule } from "./phrases.js";
import type { Said } from "./sentences.js";

/** A statement of how many there are of something, such as "7 moves". */
export interface Total {
  kind: "total";
  unit: string;
  count: bigint;
}

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

/** A count, in figures or in words. */
export const COUNT = String.raw`(?:\d{1,3}(?:,\d{3})+|\d{1,400}|(?:${TENS.join("|")})(?:[- ](?:${SMALL.slice(1, 10).join("|")}))?|${SMALL.toReversed().join("|")})`;

export function countOf(text: string): bigint {
  if (/^\d/.test(text)) return BigInt(text.replaceAll(",", ""));
  const worth = (word: string): number =>
    TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : SMALL.indexOf(word);
  return BigInt(
    text
      .toLowerCase()
      .split(/[-\s]/)
      .reduce((sum, word) => sum + worth(word), 0),
  );
}

/**
 * The ways to state a total. `units` gives each unit's singular nouns; a total that names none is
 * of the first. Where `isAnswer` is set, so is a lone number given as the answer.
 */
export function totalRules(units: Record<string, string>, isAnswer: boolean): Rule<Total>[] {
  // In "2^3 - 1 = 7" and "3 + 1 + 3 = 7", the total is what follows the last equals sign.
  const sum = String.raw`(?:(?:2 ?\^ ?\(?\w+\)?|2[⁰-⁹¹²³ⁿ]+|\d+(?= ?[+*×])|\d+(?= ?- ?1 ?= ?\d+ ?(?:moves|$))(?<== \d+))[-+*×()\d ]{0,40}= ?)`;
  const alone = String.raw`(?! ?(?:[-/÷→←>^+*×=]|to \d|:\d|[,;]? ?\d))`;
  const is = String.raw`(?: ?[:=|,;→]+| -(?= )| (?:is|are|was|of|equals|would be|will be))`;
  const how = String.raw`(?: (?:in all|in total|total|count|needed|required|taken|used|made|visited|covered|for \d+ \p{L}+))*`;
  const rules = Object.entries(units).flatMap(([unit, noun]) => {
    const total = (count: string): Total => ({ kind: "total", unit, count: countOf(count) });
    return [
      phrase(
        String.raw`${sum}{0,3}(${COUNT})(?:[- ](?:total|legal|single|different|distinct))?[- ](?:${noun})(?:e?s|\(s\)|(?<=(?:\b1|one) \w+)(?! \w*\d| dis[ck]| from)|(?<=-\w+))(?! at a time| (?:from|to) (?:tower|peg|rod))`,
        total,
      ),
      phrase(
        String.raw`(?:${noun})(?:e?s|\(s\)| count)${how}${is}+ ?${sum}{0,3}(${COUNT})${alone}`,
        total,
      ),
      phrase(
        String.raw`(?:(?:total|number of|no\.? of|# of|min(?:imum)?|fewest) )+(?:${noun})e?s${how} (${COUNT})${alone}`,
        total,
      ),
    ];
  });
  const [unit] = Object.keys(units);
  const total = (count: string): Total => ({ kind: "total", unit, count: countOf(count) });
  const names = isAnswer
    ? String.raw`total|(?:done|solved|do it) in|∴|len ?\(\w+\)|i g[eo]t|i found|i make it|answer|ans|result|output|min|minimum|fewest|optimal|optimum|best|count|length|cost`
    : "total";
  const ends = String.raw`(?= ?(?:$|[.;)|]|[,:](?! ?\d+(?! ?(?:→|-)))|(?<=\p{L}):)|\s(?:and|because|since|via|by|with|as)\b| ?\()`;
  return [
    ...rules,
    phrase(String.raw`(?:${names})${how}${is}* ?${sum}{0,3}(${COUNT})${ends}`, total),
    phrase(String.raw`(${COUNT}) (?:in total|in all|altogether|total)`, total),
    phrase(String.raw`(?=2 ?[\^⁰-⁹¹²³ⁿ])${sum}{1,3}(${COUNT})`, total),
    passOver(String.raw`2(?: ?\^ ?\(?\w+\)?|[⁰-⁹¹²³ⁿ]+)(?: ?- ?1)?`),
  ];
}

/** A count of only some of the steps, or of another way's. */
const OF_A_PART =
  /\b(?:greedy|would|instead|other|another|more|fewer|less|longer|than|extra|each|every|per|remaining|first|last|smaller|top)\b/i;

/** The totals that seem to count the whole answer. The others are set aside. */
export function wholeTotals(
  said: Said<{ kind: string }>[],
  isTrue: (total: Total) => boolean,
  account: Account,
): Total[] {
  const totals = said.filter(({ kind }) => kind === "total") as Said<Total>[];
  const withTruth = new Set(totals.filter(isTrue).map(({ sentence }) => sentence));
  return totals.filter((total) => {
    const { count, sentence, mood } = total;
    const { text, unknown, isProse } = sentence;
    if (isTrue(total) || new RegExp(`\\b(?:these|my) ${count}\\b`, "i").test(text)) return true;
    const isArticle = count === 1n && unknown > 1;
    const lead = text.replace(/(?<=(?:moves|steps)\b[^:]{0,99}):.*/i, "");
    const isOfPart = (isArticle || OF_A_PART.test(lead)) && !/\btotal\b/i.test(text);
    const isAside = mood !== "plain" || isOfPart || (isProse && withTruth.has(sentence));
    if (isAside) account.setAside(sentence.line, text);
    return !isAside;
  });
}
