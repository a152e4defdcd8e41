// Drafts of an answer that says what some pushes, pops and peeks return.
import { GAP } from "../document/wording.js";
import { runsOf } from "../input/answer/paths.js";
import { queueForm } from "../topics/queue/check.js";
import type { QueueOperation } from "../topics/queue/trace.js";
import { stackForm } from "../topics/stack/check-run.js";
import type { RunQuestion } from "../topics/stack/run.js";
import { Calls } from "../trace/parse-results.js";
import { isBackward } from "../trace/result-terms.js";
import { isRunTogether } from "../trace/shapes/result.js";
import { columnOf, stepName, type Form } from "../trace/trace.js";
import type { Draft } from "./drafts.js";
import { Account } from "./reader/account.js";
import { draftsFrom } from "./reader/readings.js";
import { isTotal, readSentences, type Said } from "./reader/sentences.js";
import type { Total } from "./reader/totals.js";
import { resultsGrammar, type ResultPhrase } from "./results-grammar.js";

type Phrase = Said<ResultPhrase>;

export function draftQueue(operations: QueueOperation[], written: string): Draft[] {
  const unlabelled = [["queue"], ["in", "out"], ["out", "in"]];
  return draftResults(queueForm(operations), written, unlabelled);
}

export function draftRun(question: RunQuestion, written: string): Draft[] {
  const unlabelled = [
    ["stack", "soFar"],
    ["soFar", "stack"],
  ];
  return draftResults(stackForm(question), written, unlabelled);
}

/** `unlabelled` gives the columns that the lists beside a step may be, if they have no label. */
function draftResults(form: Form, written: string, unlabelled: string[][]): Draft[] {
  const account = new Account();
  const said = readSentences(written, resultsGrammar(form), account);
  const totals = (said.filter(isTotal) as Said<Total>[])
    .filter(({ mood, sentence }) => mood === "plain" && sentence.unknown < 3)
    .map(({ count, unit }) => `Total: ${count} ${unit === "push" ? "pushes" : `${unit}s`}`);
  const mayBeSilent = /\b(?:nothing|none|no output)\b/i.test(written);
  if (!mayBeSilent && !said.some(({ kind }) => kind === "result" || kind === "state")) return [];
  const phrases = said.filter((item) => !isTotal(item)) as Phrase[];
  return [...new Set([withBareStates(phrases), phrases])].flatMap((reading) => {
    const hasUnlabelled = reading.some((phrase) => phrase.kind === "state" && !phrase.column);
    const draft = (columns: string[], isInTurn: boolean): Draft[] =>
      draftsFrom(
        reading,
        ({ kind }) => kind !== "state",
        account,
        (kept) => {
          const lines = linesFor(withEmptyAsResult(kept, form), form, columns, isInTurn);
          return lines && [...lines, ...totals].join("\n");
        },
      );
    return (hasUnlabelled ? unlabelled : [[]]).flatMap((columns) => [
      ...draft(columns, true),
      ...draft(columns, false),
    ]);
  });
}

/** Results are taken in turn only if the operations are named in the question's order. */
function linesFor(
  said: Phrase[],
  form: Form,
  unlabelled: string[],
  isInTurn: boolean,
): string[] | undefined {
  const calls = new Calls(form);
  const { asked, names } = calls;
  const [lines, tellings]: [string[], string[][]] = [[], [[]]];
  let [at, slot] = [0, 0];
  let open: Extract<Phrase, { kind: "operation" }> | undefined;
  for (const [i, phrase] of said.entries()) {
    if (phrase.kind === "operation") {
      const steps = calls.named(phrase.op);
      if (steps.length === 0) return undefined;
      while (
        ++at <= names.length &&
        names[at - 1] !== phrase.op &&
        !(phrase.op === "push" && calls.isPush(at))
      );
      if (at > names.length) {
        if (isInTurn && said[i + 1]?.kind === "result" && tellings[0].length < asked.length)
          return undefined;
        at = steps[0];
      }
      [open, slot] = [phrase, 0];
    } else if (phrase.kind === "result") {
      const isRetold =
        tellings.at(-1)!.length === asked.length && said[i - 1].sentence !== phrase.sentence;
      if (isRetold) tellings.push([]);
      const turn = tellings.at(-1)!.push(phrase.text);
      const isNamed = open?.sentence === phrase.sentence && !open.op.startsWith("push");
      // One word may stand for several operations, as in "the pops give 8 and 2".
      if (isNamed && said[i - 1] !== open) at = Math.max(at, asked[turn - 1] ?? 0);
      const step = isNamed ? (calls.next(open!.op) ?? at) : asked[turn - 1];
      if (!isInTurn && step === undefined) return undefined;
      if (!isInTurn) lines.push(`${stepName(form, step)}: ${phrase.text}`);
    } else {
      const name = phrase.column ?? unlabelled[slot++];
      if (!name) return undefined;
      if (phrase.values.includes(GAP)) continue;
      const isFinal =
        /^(?:final|left|remain)|ends?\b/i.test(phrase.label) ||
        (at === 0 && tellings[0].length + phrase.values.length > 0);
      const backward = isBackward(phrase.label);
      const end = name === "queue" ? "front" : "bottom";
      const way = backward === undefined ? "" : ` (${end} ${backward ? "last" : "first"})`;
      const label = columnOf(form, name).labels[0] + way;
      const text = apart(phrase.values, form, !/^(?:cost|size)$/.test(name)).join(" ") || "[]";
      if (isFinal && name === "cost") lines.push(`Total: ${text} stack operations`);
      else
        lines.push(
          isFinal ? `Final ${label}: ${text}` : `${stepName(form, at)}, ${label}: ${text}`,
        );
    }
  }
  let results = tellings[0];
  if (!isInTurn) return lines.length > 0 ? lines : undefined;
  // With no other results, they are the last of the printouts so far.
  const soFar = said.findLast((phrase) => phrase.kind === "state" && phrase.column === "soFar");
  if (results.length === 0 && soFar?.kind === "state") results = soFar.values.map(String);
  if (results.length === 0 && asked.length > 0) return undefined;
  const retold = tellings
    .slice(1)
    .flatMap((texts) =>
      texts.map((text, i) => `${stepName(form, asked[i] ?? names.length)}: ${text}`),
    );
  return [
    `Results: ${apart(results, form, asked.length > 1).join(", ") || "nothing"}`,
    ...retold,
    ...lines,
  ];
}

function apart(values: unknown[], form: Form, isList: boolean): unknown[] {
  return isList && isRunTogether(values, form) ? [...String(values[0])] : values;
}

/** "Empty" names an operation, unless results are missing and no true or false follows it. */
function withEmptyAsResult(said: Phrase[], form: Form): Phrase[] {
  if (said.filter(({ kind }) => kind === "result").length >= new Calls(form).asked.length)
    return said;
  return said.flatMap((phrase, i): Phrase | Phrase[] => {
    const [before, next] = [said[i - 1], said[i + 1]];
    const isAnswered = next?.kind === "result" && /^(?:true|false|yes|no|t|f)$/i.test(next.text);
    const isListed = before?.kind === "operation" && before.sentence === phrase.sentence;
    if (phrase.kind !== "operation" || phrase.op !== "empty" || isAnswered || isListed)
      return phrase;
    return [phrase, { ...phrase, kind: "result", text: "true" }];
  });
}

/** On a line for one operation, the values after its result are what is held. */
function withBareStates(said: Phrase[]): Phrase[] {
  const lines = runsOf(said, (a, b) => a.sentence !== b.sentence);
  const isRow = (line: Phrase[]): boolean =>
    line.findLastIndex(({ kind }) => kind === "operation") === 0;
  if (lines.filter(isRow).length < 2) return said;
  return lines.flatMap((line) => {
    const [first] = line;
    if (first.kind !== "operation" || !isRow(line)) return line;
    const results = line.filter((phrase) => phrase.kind === "result");
    const own = first.op.startsWith("push")
      ? undefined
      : (results.find(({ isNamed }) => isNamed) ?? results[0]);
    const values = results.filter((phrase) => phrase !== own).map(({ text }) => text);
    if (values.length === 0 || values.some((text) => /^(?:true|false)$/i.test(text))) return line;
    const others = line.filter((phrase) => phrase.kind !== "result" || phrase === own);
    return [...others, { ...first, kind: "state", label: "", values }];
  });
}
