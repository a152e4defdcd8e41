import { runsOf } from "../../input/answer/paths.js";
import type { Said } from "../../prose/reader/sentences.js";
import type { Value } from "../../input/value.js";
import type { ResultPhrase, WrittenResult } from "./results-grammar.js";

type Phrase = Said<ResultPhrase>;

/** The `held` of a state that shows every result so far. */
export const SO_FAR = "so far";

export interface Operation {
  op: string;
  value?: Value;
}

export interface WrittenRun {
  /** Each telling of the results: a table and its summary are two. */
  tellings: Said<WrittenResult>[][];
  /** Each state, with the number of operations done by then, where that is known. */
  states: (Extract<Phrase, { kind: "state" }> & { after: number; series: string })[];
  /** An operation that the question does not have at that point. */
  stray?: Extract<Phrase, { kind: "operation" }>;
}

/** Follows the answer through the question's operations, which it may name or leave out. */
export function readRun(operations: Operation[], said: Phrase[]): WrittenRun {
  const askedAt = [...operations.keys()].filter((i) => operations[i].op !== "push");
  const asked = askedAt.length;
  const run: WrittenRun = { tellings: [[]], states: [] };
  const phrases = withBareStates(said);
  const listing = new Set(
    said.flatMap((phrase) =>
      phrase.kind === "operation" && phrase.op !== "empty" ? [phrase.sentence] : [],
    ),
  );
  const isShort = phrases.filter(({ kind }) => kind === "result").length < asked;
  let [after, slot] = [0, 0];
  /** The operation that this line is about, until its result is given. */
  let open: Extract<Phrase, { kind: "operation" }> | undefined;
  const addResult = (result: Said<WrittenResult>): void => {
    const telling = run.tellings.at(-1)!;
    const isAgain = telling.length === asked && telling[asked - 1].sentence !== result.sentence;
    if (isAgain) run.tellings.push([result]);
    else telling.push(result);
    // One word may stand for several operations, as in "the pops give 8 and 2".
    if (
      open?.sentence === result.sentence &&
      /pops|dequeues/i.test(result.sentence.text) &&
      !isAgain
    )
      after = Math.max(after, (askedAt[telling.length - 1] ?? -1) + 1);
  };
  for (const [i, phrase] of phrases.entries()) {
    if (phrase.kind === "result") addResult(phrase);
    else if (phrase.kind === "state") {
      // A printout so far ends with the result of the operation beside it.
      if (
        phrase.held === SO_FAR &&
        open?.sentence === phrase.sentence &&
        open.op !== "push" &&
        run.tellings.at(-1)!.at(-1)?.sentence !== phrase.sentence
      ) {
        const text = String(phrase.values.at(-1));
        addResult({
          ...phrase,
          kind: "result",
          text,
          value: phrase.values.at(-1) as Value,
          truth: { true: true, false: false }[text],
        });
      }
      const series = phrase.held ?? `${open?.op === "push"} ${slot++}`;
      const isFinal =
        /^(?:final|left|remain)|ends?\b/i.test(phrase.label) ||
        (after === 0 && run.tellings[0].length > 0);
      run.states.push({
        ...phrase,
        series: isFinal ? `final ${series}` : series,
        after: isFinal ? operations.length : after,
      });
    } else {
      // "Empty" names an operation, unless results are missing and no true or false follows it.
      const next = phrases[i + 1];
      const isAnswered =
        next?.kind === "result" &&
        next.truth !== undefined &&
        (next.value === undefined || /empty\W*[:→=(]/.test(phrase.sentence.text));
      const isListed = listing.has(phrase.sentence);
      if (isShort && phrase.op === "empty" && !isAnswered && !isListed) {
        addResult({ ...phrase, kind: "result", text: "empty", truth: true });
        continue;
      }
      const fits = (operation: Operation): boolean =>
        operation.op === phrase.op &&
        (phrase.value === undefined || operation.value === phrase.value);
      let at = after;
      while (at < operations.length && !fits(operations[at])) at++;
      if (at === operations.length) at = operations.findIndex(fits);
      if (at < 0) run.stray ??= phrase;
      [after, slot, open] = [at + 1, 0, phrase];
    }
  }
  return run;
}

/** On a line for one operation, the values after its result are what is held. */
function withBareStates(said: Phrase[]): Phrase[] {
  const lines = runsOf(said, (a, b) => a.sentence !== b.sentence);
  const isRow = (line: Phrase[]): boolean =>
    line[0].kind === "operation" && line.findLastIndex(({ kind }) => kind === "operation") === 0;
  if (lines.filter(isRow).length < 2) return said;
  return lines.flatMap((written) => {
    const named = written.findIndex((phrase) => phrase.kind === "result" && phrase.isNamed);
    const line =
      named > 1 && isRow(written) && written[1].kind === "result"
        ? written.toSpliced(named, 1).toSpliced(1, 0, written[named])
        : written;
    const start = line[0].kind === "operation" && line[0].op === "push" ? 1 : 2;
    const rest = line.slice(start).filter((phrase) => phrase.kind === "result");
    if (
      !isRow(line) ||
      rest.length === 0 ||
      line[1].kind !== "result" ||
      rest.some(({ value }) => value === undefined)
    )
      return line;
    const state: Phrase = {
      ...rest[0],
      kind: "state",
      label: "",
      values: rest.map(({ value }) => value),
    };
    return [
      ...line.slice(0, start),
      state,
      ...line.slice(start).filter(({ kind }) => kind !== "result"),
    ];
  });
}
