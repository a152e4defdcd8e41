import { valueFinder } from "../../input/value-finder.js";
import { MOST_REASONS } from "../../topics/stack/parse.js";
import { Replay } from "../../topics/stack/replay.js";
import type { Draft } from "../drafts.js";
import { Account } from "../reader/account.js";
import { draftsFrom } from "../reader/readings.js";
import type { Said } from "../reader/sentences.js";
import type { Total } from "../reader/totals.js";
import type { Claim } from "./claims.js";
import type { Operations, Printout, StackPhrase } from "./grammar.js";
import { workingLines } from "./working.js";

export type Phrase = Said<StackPhrase | Total>;

const OF_A_PART = /\b(?:would|instead|other|more|than|each|every|remaining|first|last)\b/i;
const ONLY_REVERSED = /\b(?:only|not|must)\b.{0,40}\b(?:revers|backwards|descending)/i;
const GIVES_A_REASON = /\b(?:because|since|stack|push|pop|top|LIFO).*[^?]$|(?:\S+ ){9}/i;

/** With no verdict in words, a block says impossible. */
export function impliesBlock({ pops }: Printout, said: Phrase[]): boolean {
  const says = (...kinds: string[]): boolean =>
    claimsIn(said).some(({ says }) => kinds.includes(says));
  return says("block", "blocked") || (says("above") && popsIn(said) < pops.length);
}

/** The readings of what is said about one printout. Each opens with the `verdict`, if there is one. */
export function printoutDrafts(
  printout: Printout,
  verdict: string | undefined,
  said: Phrase[],
  account: Account,
  unread: string[] = [],
): Draft[] {
  const texts = [...new Set(said.map(({ sentence }) => sentence.text)), ...unread];
  const isImpossible = !!verdict?.endsWith("impossible");
  const write = (kept: Phrase[]): string => {
    const steps = kept.filter((item) => item.kind === "operations" || item.kind === "state");
    const isWorked = steps.some(({ kind }) => kind === "operations");
    const working = workingLines(
      printout,
      steps.filter(({ mood }) => mood === "plain"),
      account,
    );
    const reasons = reasonLines(printout, claimsIn(kept), isImpossible);
    if (isImpossible && texts.some((text) => ONLY_REVERSED.test(text.slice(0, 2_000))))
      reasons.push("it is not the reverse");
    const isBare = reasons.length === 0 && !isWorked && !printout.ask;
    if (verdict && isBare && texts.some((text) => GIVES_A_REASON.test(text.slice(0, 200))))
      reasons.push("for another reason");
    const totals = kept.flatMap((item) =>
      item.kind === "total" &&
      isWorked &&
      item.mood === "plain" &&
      !OF_A_PART.test(item.sentence.text)
        ? `Total: ${item.count} ${item.unit === "push" ? "pushes" : `${item.unit}s`}`
        : [],
    );
    if (working.length === 0) return [verdict, reasons.join(", ")].filter(Boolean).join(": ");
    return [verdict ?? [], working, reasons, totals].flat().join("\n");
  };
  const drafts = draftsFrom(said, ({ kind }) => kind === "operations", account, write);
  // Prose may skip operations, so a gap in it proves nothing.
  const operations = said
    .filter((item) => item.kind === "operations")
    .filter(({ mood }) => mood === "plain");
  const isSketch = isImpossible
    ? operations.some(({ sentence }) => sentence.unknown > 0) || operations[0]?.op === "pop"
    : operations.some(({ sentence }) => sentence.isProse) && isStart(printout, operations);
  if (!verdict || !isSketch) return drafts;
  const text = write(said.filter(({ kind }) => kind !== "operations"));
  const sketch = operations.map(({ sentence }) => sentence.text);
  return [...drafts, { text, setAside: [...account.unread, ...sketch] }];
}

/** Are these only the first few operations, and allowed as far as they go? */
function isStart(printout: Printout, said: Said<Operations>[]): boolean {
  const replay = new Replay(printout, printout.capacity);
  const find = valueFinder(printout.pushes);
  const isAllowed = workingLines(printout, said, new Account()).every((line) => {
    const [op, word] = line.split(" ") as [Operations["op"], string?];
    return !replay.make(op, word === undefined ? word : (find(word) ?? word));
  });
  return isAllowed && replay.printed < printout.pops.length;
}

export function claimsIn(said: Phrase[]): Said<Claim>[] {
  return said.filter((item) => item.kind === "claim").filter(({ mood }) => mood === "plain");
}

export function popsIn(said: Phrase[]): number {
  const pops = said.filter((item) => item.kind === "operations").filter(({ op }) => op === "pop");
  const countOf = ({ values, times }: (typeof pops)[0]): number =>
    values.length || (times === "all" ? Infinity : times);
  return pops.reduce((sum, item) => sum + countOf(item), 0);
}

function reasonLines(
  { capacity, ask }: Printout,
  all: Said<Claim>[],
  isImpossible: boolean,
): string[] {
  const claims = all.slice(2 - MOST_REASONS);
  const hasNoOther = isImpossible && claims.every(({ says }) => says === "blocked");
  const lines = claims.flatMap(({ says, text, value, sentence }, i) => {
    const isRoom = says === "needs" || says === "holds";
    const isGiven = ask || value === capacity || (says === "holds" && capacity === undefined);
    // "We cannot pop 4 yet" is true of any value that is still to be pushed.
    const isForNow =
      says === "blocked" && !hasNoOther && /\b(?:yet|until|first)\b/i.test(sentence.text);
    const isIdle = capacity === undefined && /(?:fit|full)$/.test(text);
    if (says === "wanted" || (isRoom && isGiven) || isForNow || isIdle) return [];
    const wanted = [claims[i - 1], claims[i + 1]].find(
      (near) => near?.sentence === sentence && (near.says === "wanted" || near.says === "blocked"),
    );
    return says === "top" && wanted ? `${text} when ${wanted.value} is wanted` : text;
  });
  return [...new Set(lines)];
}
