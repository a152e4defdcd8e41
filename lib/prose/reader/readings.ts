import type { Account } from "./account.js";
import type { Draft } from "../drafts.js";
import type { Said, Sentence } from "./sentences.js";

/**
 * A draft for each reading of what was said. Prose around a list of steps often retells some of
 * them, so later readings leave the wordier sentences' steps out.
 */
export function draftsFrom<Item extends object>(
  said: Said<Item>[],
  isStep: (item: Item) => boolean,
  account: Account,
  write: (said: Said<Item>[]) => string | undefined,
): Draft[] {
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
  return readings.flatMap((reading) => {
    const [text, kept] = [write(reading), new Set(reading)];
    const left = said.filter((item) => !kept.has(item)).map(({ sentence }) => sentence.text);
    return text ? [{ text, setAside: [...new Set([...account.unread, ...left])] }] : [];
  });
}
