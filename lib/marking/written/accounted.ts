import { counted } from "../../document/wording.js";
import { Account } from "../../prose/reader/account.js";
import { Unreadable } from "../../input/lines.js";
import { isTotal, type Said, type Sentence } from "../../prose/reader/sentences.js";
import type { Total } from "../../prose/reader/totals.js";
import { wrong, type Marking } from "../marking.js";

/** Marks a written answer, and adds how it was read. Wrong is never said while there is a doubt. */
export function accounted(mark: (account: Account) => Marking): Marking {
  const account = new Account();
  let marking: Marking;
  try {
    marking = mark(account);
    if (account.doubt && marking.verdict === "wrong") throw account.doubt;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    marking = { verdict: "unreadable", message: error.message };
  }
  return { read: account.understood, setAside: account.unread, ...marking };
}

/** The code of a fault in what is said beside the steps. */
export const FALSE_STATEMENT = "false-statement";

/**
 * Marks the steps that are stated plainly. Prose around a list of steps often retells some of
 * them, so where the list is right by itself, the prose is set aside. A fault that is found only
 * in a sentence that was half understood is a doubt.
 */
export function markSteps<Item extends object>(
  said: Said<Item>[],
  isStep: (item: Item) => boolean,
  account: Account,
  mark: (said: Said<Item>[], account: Account) => Marking,
): Marking {
  const plain = said.filter((item) => !isStep(item) || item.mood === "plain");
  const without = (isAside: (sentence: Sentence) => boolean): Said<Item>[] =>
    plain.filter((item) => !isStep(item) || !isAside(item.sentence));
  const isComment = ({ isProse, isForeign, text }: Sentence): boolean =>
    isProse || isForeign || text.endsWith(":");
  const readings = [
    plain,
    without(({ isForeign }) => isForeign),
    without(isComment),
    without((sentence) => isComment(sentence) || sentence.isInParagraph),
  ].filter((kept, i, all) => i === 0 || (kept.length < all[i - 1].length && kept.some(isStep)));
  const trial = (kept: Said<Item>[]): Marking => accounted((scratch) => mark(kept, scratch));
  const progress = (kept: Said<Item>[]): number => {
    const tried = trial(kept);
    return tried.verdict === "unreadable" ? 0 : (tried.step ?? Infinity);
  };
  const reached = readings.length > 1 ? readings.map(progress) : [0];
  const kept = new Set(readings[reached.indexOf(Math.max(...reached))]);
  for (const item of said)
    if (!kept.has(item)) account.setAside(item.sentence.line, item.sentence.text);
  const marking = mark([...kept], account);
  if (marking.verdict === "wrong") account.doubt ??= doubtIn([...kept], marking, trial);
  return marking;
}

/** Would another fair reading of the same text lose this fault? */
function doubtIn<Item>(
  said: Said<Item>[],
  fault: Marking,
  trial: (kept: Said<Item>[]) => Marking,
): Unreadable | undefined {
  const sentences = [...new Set(said.map(({ sentence }) => sentence))];
  const without = (some: Sentence[]): Marking => {
    const dropped = new Set(some);
    return trial(said.filter(({ sentence }) => !dropped.has(sentence)));
  };
  const vague = sentences.filter(({ unknown, isForeign }) => unknown > 1 || isForeign);
  if (vague.length > 0 && without(vague).message !== fault.message)
    return new Unreadable(vague[0].line, "which parts of it are steps?");
  const unlabelled = said.filter(({ isInLabel }) => !isInLabel);
  if (unlabelled.length < said.length && trial(unlabelled).verdict === "correct") {
    const { line } = said.find(({ isInLabel }) => isInLabel)!.sentence;
    return new Unreadable(line, "is there a step before the colon?");
  }
  // A first or last line that is worded like no other may be a heading or a remark.
  const wordsOf = ({ text }: Sentence): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const odd = [sentences[0], sentences.at(-1)!].find((end) => {
    if (sentences.length < 2) return false;
    const usual = new Set(sentences.flatMap((other) => (other === end ? [] : wordsOf(other))));
    const isOdd = end.unknown > 0 && wordsOf(end).some((word) => !usual.has(word));
    return isOdd && without([end]).verdict === "correct";
  });
  return odd && new Unreadable(odd.line, "is it one of the steps?");
}

/** A count of only some of the steps, or of another way's. */
const OF_A_PART =
  /\b(?:greedy|would|instead|other|another|more|fewer|less|longer|than|extra|each|every|per|remaining|first|last|smaller|top)\b/i;

/** The first total that is false, as a marking. `truths` holds what each unit may be counted as. */
export function falseTotal(
  said: Said<object>[],
  truths: Record<string, (number | bigint)[]>,
  step: number,
  account: Account,
): (Marking & { claimed: bigint }) | undefined {
  const totals = said.filter(isTotal) as Said<Total>[];
  const isTrue = ({ unit, count }: Total): boolean =>
    truths[unit].some((truth) => BigInt(truth) === count);
  for (const total of totals) {
    const { unit, count, sentence, mood } = total;
    const isArticle = count === 1n && sentence.unknown > 1;
    const isOfPart =
      (isArticle || OF_A_PART.test(sentence.text.replace(/(?<=(?:moves|steps)\b[^:]*):.*/i, ""))) &&
      !/\btotal\b/i.test(sentence.text);
    const isOwned = new RegExp(`\\b(?:these|my) ${count}\\b`, "i").test(sentence.text);
    const isBesideTrue =
      sentence.isProse &&
      totals.some((other) => other.sentence === sentence && other.unit === unit && isTrue(other));
    if (!isTrue(total) && !isOwned && (mood !== "plain" || isOfPart || isBesideTrue)) {
      account.setAside(sentence.line, sentence.text);
      continue;
    }
    account.read.push(`Total: ${counted(count, unit, plural(unit))}`);
    if (isTrue(total)) continue;
    if (sentence.unknown > 2)
      account.doubt ??= new Unreadable(sentence.line, `is ${count} the total?`);
    const truth = counted(truths[unit][0], unit, plural(unit));
    const message = `Line ${sentence.line.number} counts ${count}, but it takes ${truth}.`;
    return { ...wrong(message, { step, code: FALSE_STATEMENT }), claimed: count };
  }
}

const plural = (unit: string): string => (/s$|sh$/.test(unit) ? `${unit}es` : `${unit}s`);
