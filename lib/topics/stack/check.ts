import type { Account } from "../../prose/reader/account.js";
import { nothingIn, readSentences, type Said } from "../../prose/reader/sentences.js";
import type { Total } from "../../prose/reader/totals.js";
import { Unreadable } from "../../input/lines.js";
import { correct, diagnosed, wrong, type Marking } from "../../marking/marking.js";
import { accounted, falseTotal, markSteps } from "../../marking/written/accounted.js";
import { stackGrammar, type StackPhrase } from "./grammar.js";
import { onlyFullReversal } from "./mistakes.js";
import type { PopQuestion } from "./read.js";
import { weighClaims } from "./reason.js";
import { tracePops, type PopTrace } from "./solve.js";
import { verdictOf } from "./verdict.js";
import { followWorking } from "./working.js";

export type Phrase = Said<StackPhrase | Total>;

export function checkPops(question: PopQuestion, written: string): Marking {
  const trace = tracePops(question.pops, question.pushes, question.capacity);
  return accounted((account) => {
    const said = readSentences(written, stackGrammar(trace, written, question.ask), account);
    const least = question.ask ? leastCapacity(said) : undefined;
    const possible =
      least === undefined ? (statedVerdict(said) ?? impliedVerdict(trace, said)) : true;
    if (possible === undefined || (question.ask && possible && least === undefined)) {
      throw nothingIn(
        written,
        question.ask ? "it gives no capacity" : "it says neither possible nor impossible",
        account,
      );
    }
    if (least !== undefined) account.read.push(`Least capacity: ${least}`);
    if (least !== undefined && trace.possible && least !== trace.depth) {
      const advice = least < trace.depth ? "is too small" : "will do, but so will a smaller one";
      return wrong(
        `A capacity of ${least} ${advice}. Make the operations, and count the most values held at once.`,
        { step: 1 },
      );
    }
    const marking = markPrintout(trace, question.capacity, possible, said, account);
    if (least === undefined)
      account.read.unshift(`Verdict: ${possible ? "possible" : "impossible"}`);
    return least !== undefined && marking.verdict === "correct"
      ? { ...marking, message: `The least capacity is ${least}.` }
      : marking;
  });
}

export function statedVerdict(said: Phrase[]): boolean | undefined {
  const sentences = said.filter(
    (item) =>
      item.kind === "verdict" ||
      (item.kind === "claim" && /possible|valid/i.test(item.sentence.text)),
  );
  return verdictOf([...new Set(sentences.map(({ sentence }) => sentence))]);
}

/** With no verdict in words, a block says impossible, and operations say possible. */
export function impliedVerdict(trace: PopTrace, said: Phrase[]): boolean | undefined {
  const plain = said.filter(({ mood }) => mood === "plain");
  const says = (...kinds: string[]): boolean =>
    plain.some((item) => item.kind === "claim" && kinds.includes(item.says));
  const count = plain.reduce(
    (sum, item) =>
      sum +
      (item.kind !== "operations"
        ? 0
        : item.values.length || (item.times === "all" ? Infinity : item.times)),
    0,
  );
  if (says("blocked", "full") || (says("above") && count < 2 * trace.pops.length)) return false;
  // Working that stops at the block may be meant to show it.
  return count > 0 &&
    (trace.possible || count > trace.operations.length + 1 || count >= 2 * trace.pops.length)
    ? true
    : undefined;
}

/** Marks a verdict on one printout, with whatever working and reasons come with it. */
export function markPrintout(
  trace: PopTrace,
  capacity: number | undefined,
  possible: boolean,
  said: Phrase[],
  account: Account,
): Marking {
  const phrases = said
    .filter((item) => item.kind !== "total")
    .filter((item) => item.mood === "plain" || item.kind === "operations");
  let [made, printed] = [0, 0];
  const working = markSteps(
    phrases,
    ({ kind }) => kind === "operations",
    account,
    (kept, account) => {
      // Working for "impossible" may end with the very operation that cannot be made.
      const most = possible || trace.possible ? Infinity : trace.operations.length;
      const followed = followWorking(trace, capacity, kept, most, account);
      const operations = kept.filter((item) => item.kind === "operations");
      const isSketch =
        operations.some(({ sentence }) => sentence.unknown > 0) || operations[0]?.op === "pop";
      ({ made, printed } = followed);
      if (!followed.fault || !isSketch || operations.length === 0)
        return (
          followed.fault ?? {
            ...correct(""),
            step: printed < trace.pops.length ? made + 1 : undefined,
          }
        );
      // Prose may skip operations, so a gap in it proves nothing.
      const { line } = operations[0].sentence;
      if (possible && trace.possible && operations.some(({ sentence }) => sentence.isProse)) {
        account.doubt ??= new Unreadable(
          line,
          "are these all the operations, in order? List them one by one",
        );
      }
      if (possible) return followed.fault;
      for (const { sentence } of operations) account.setAside(sentence.line, sentence.text);
      return { ...correct(""), step: made + 1 };
    },
  );
  const step = made + 1;
  if (working.verdict === "wrong") return working;
  if (possible !== trace.possible) return wrongVerdict(trace, said, step, account);

  const { isShown, untrue } = weighClaims(
    trace,
    capacity,
    phrases.filter((item) => item.kind === "claim"),
    account,
  );
  const verdict = `It is ${possible ? "possible" : "impossible"}`;
  if (untrue) {
    const advice = trace.blocked
      ? " Follow the operations until the value you want is buried."
      : "";
    return wrong(`${verdict}, but ${untrue}.${advice}`, { step, partial: true });
  }
  const isProse = said.some((item) => item.kind === "operations" && item.sentence.isProse);
  if (possible && made > 0 && printed < trace.pops.length && !isProse) {
    const { line, unknown } = said.findLast(({ kind }) => kind === "operations")!.sentence;
    if (unknown > 0) account.doubt ??= new Unreadable(line, "is that the last operation?");
    return wrong(
      `It is possible, and so far so good. But your operations stop before ${trace.pops[printed]} is printed.`,
      { step },
    );
  }
  const pushes = made - printed;
  const miscount =
    made > 0 &&
    falseTotal(
      said,
      { operation: [made, made + Number(!possible)], push: [pushes], pop: [printed] },
      step,
      account,
    );
  if (miscount) return miscount;
  if (possible ? printed === trace.pops.length : isShown)
    return { ...correct(provenBy(trace)), reason: "checked" };
  const hasMore =
    said.some(({ kind }) => kind !== "verdict" && kind !== "state") ||
    [...new Set(said.map(({ sentence }) => sentence.text))].some(
      (text) => /\b(?:because|since|as|by)\b/i.test(text) || text.split(" ").length > 9,
    ) ||
    account.unread.some(
      (text) =>
        /\b(?:because|since|stack|push|pop|top|order|LIFO)/i.test(text) &&
        !/\?$/.test(text) &&
        text.split(" ").length > 3,
    );
  const needed = possible
    ? "show the pushes and pops that print it"
    : trace.overflow
      ? "say which value does not fit"
      : "say which value is wanted and what lies on it";
  const unmarked = hasMore ? "Only that verdict was marked, not the rest of what you wrote. " : "";
  return {
    ...correct(`${verdict}. ${unmarked}For full marks, ${needed}.`),
    reason: hasMore ? "unchecked" : "none",
  };
}

function provenBy({ blocked, overflow }: PopTrace): string {
  if (overflow)
    return `It is impossible: when ${overflow.wanted} is wanted, ${overflow.value} does not fit.`;
  return blocked
    ? `It is impossible: when ${blocked.wanted} is wanted, ${blocked.top} lies on it.`
    : "Those operations print it.";
}

function wrongVerdict(trace: PopTrace, said: Phrase[], step: number, account: Account): Marking {
  // The verdict is false whatever else was meant.
  if (said.some(({ kind }) => kind === "verdict")) account.doubt = undefined;
  if (!trace.possible) {
    const until = trace.overflow ? "a value does not fit" : "the value you want is buried";
    return wrong(`It is not possible. Follow the pushes and pops until ${until}.`, { step });
  }
  const isReversal = trace.pops.every((value, i) => value === trace.pushes.at(-1 - i));
  const expectsReversal =
    !isReversal &&
    [...new Set(said.map(({ sentence }) => sentence.text)), ...account.unread].some((text) =>
      /revers|backwards|descending|\bonly\b/i.test(text),
    );
  const message =
    "It is possible. Push until the value you want is on top, then pop it, and repeat.";
  return diagnosed(wrong(message, { step }), expectsReversal ? onlyFullReversal : undefined);
}

function leastCapacity(said: Phrase[]): number | undefined {
  const rooms = said.flatMap((item) =>
    item.kind === "claim" && item.says === "room" && item.mood === "plain" ? [item] : [],
  );
  const given = rooms.some(({ isNeeded }) => isNeeded)
    ? rooms.filter(({ isNeeded }) => isNeeded)
    : rooms;
  const other = given.find(({ value }) => value !== given[0].value);
  if (other)
    throw new Unreadable(
      other.sentence.line,
      `is the capacity ${given[0].value} or ${other.value}?`,
    );
  return given[0]?.value;
}
