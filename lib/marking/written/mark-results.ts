import { counted, spaced } from "../../document/wording.js";
import type { Account } from "../../prose/reader/account.js";
import { isTotal, nothingIn, readSentences, type Said } from "../../prose/reader/sentences.js";
import { Unreadable } from "../../input/lines.js";
import { correct, earliest, wrong, type Marking } from "../marking.js";
import { falseTotal, markSteps } from "./accounted.js";
import {
  resultsGrammar,
  type Container,
  type ResultPhrase,
  type WrittenResult,
} from "./results-grammar.js";
import { readRun, type Operation } from "./results.js";
import { stateChecker, type State, type Views } from "./states.js";

/** A run of operations on a stack or a queue, and all that is true of it. */
export interface TrueRun extends Container {
  steps: (Operation & { result?: unknown })[];
  /** What a state might show once this many operations are done. */
  views(state: State, done: number): Views;
  /** Adds to the marking of a wrong result what the topic knows of it. */
  explain(marking: Marking, results: WrittenResult[]): Marking;
  totals?: Record<string, number[]>;
}

export function markResults(truth: TrueRun, written: string, account: Account): Marking {
  const { steps } = truth;
  const asked = [...steps.keys()].filter((i) => steps[i].op !== "push");
  const pushed = steps.flatMap(({ op, value }) => (op === "push" ? [value!] : []));
  const said = readSentences(written, resultsGrammar(pushed, truth), account);
  const phrases = said.filter((item) => !isTotal(item)) as Said<ResultPhrase>[];
  const marking = markSteps(
    phrases,
    ({ kind }) => kind !== "state",
    account,
    (kept, account) => {
      const { stray, tellings, states } = readRun(steps, kept);
      if (stray) {
        throw new Unreadable(
          stray.sentence.line,
          `the question has no ${spaced([stray.op, stray.value ?? ""]).trim()}`,
        );
      }
      const isNothing = asked.length === 0 && /\b(?:nothing|none|no output)\b/i.test(written);
      if (tellings[0].length === 0 && !isNothing)
        throw nothingIn(written, "there is no result in it", account);
      for (const results of tellings)
        account.read.push(`Results: ${spaced(results.map(({ text }) => text)) || "none"}`);
      const [extra] = tellings.slice(1).find(({ length }) => length < asked.length) ?? [];
      if (extra && /\p{L}{2}/u.test(extra.sentence.text.replace(/true|false|pop|peek/gi, "")))
        account.doubt ??= new Unreadable(extra.sentence.line, `is ${extra.text} one more result?`);
      // Among words, a value too many may be there for some other reason.
      const { sentence, text } = tellings[0][asked.length] ?? {};
      if (sentence && (sentence.unknown > 0 || /\w ?\([^()]*[\p{L}\d][, ]+\w/u.test(sentence.text)))
        account.doubt ??= new Unreadable(sentence.line, `is ${text} one more result?`);
      // Prose can give a result without writing it, as in "and so does the pop".
      const vague = kept.find(
        ({ sentence }) => sentence.unknown > 0 || sentence.isInParagraph,
      )?.sentence;
      if (vague && tellings[0].length < asked.length)
        account.doubt ??= new Unreadable(vague.line, "which results does it give?");
      const check = stateChecker(account);
      let untrue: Marking | undefined;
      for (const state of states)
        untrue ??= check(state, state.series, truth.views(state, state.after), state.after);
      return earliest([...tellings.map((results) => markTelling(truth, asked, results)), untrue]);
    },
  );
  if (marking.verdict !== "correct") return marking;
  const totals = {
    operation: [steps.length, asked.length],
    result: [asked.length],
    ...Object.fromEntries(
      ["push", "pop", "peek"].map((name) => [name, [steps.filter(({ op }) => op === name).length]]),
    ),
    ...truth.totals,
  };
  return falseTotal(said, totals, steps.length + 1, account) ?? marking;
}

export function agrees(written: WrittenResult | undefined, result: unknown): boolean {
  if (!written || result === undefined) return false;
  return typeof result === "boolean" ? written.truth === result : written.value === result;
}

function markTelling(
  { steps, explain }: TrueRun,
  asked: number[],
  results: WrittenResult[],
): Marking {
  const index = asked.findIndex((i, turn) => !agrees(results[turn], steps[i].result));
  if (index < 0) {
    if (results.length === asked.length) return correct("Every result is right.");
    const message = `You give ${counted(results.length, "result")}, but there are only ${asked.length}. A push returns nothing.`;
    return wrong(message, { step: steps.length + 1 });
  }
  const step = asked[index] + 1;
  const { op, result } = steps[step - 1];
  if (index === results.length) {
    const message = `So far so good, but you stop after ${counted(index, "result")}. Operation ${step} (${op}) returns one too.`;
    return wrong(message, { step });
  }
  return explain(
    wrong(`Operation ${step} (${op}) returns ${result}, not ${results[index].text}.`, { step }),
    results,
  );
}
