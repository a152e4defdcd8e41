import type { Account } from "../../prose/reader/account.js";
import { runsOf } from "../../input/answer/paths.js";
import { readStatements, type Said } from "../../prose/reader/sentences.js";
import type { Statement } from "../../prose/reader/statements.js";
import type { Total } from "../../prose/reader/totals.js";
import { linesOf, type Line } from "../../input/lines.js";
import type { Value } from "../../input/value.js";
import { traceGrammar, type Label, type TracePhrase } from "./grammar.js";
import type { Keys } from "./keys.js";
import { traceStatements } from "./read-tables.js";
import { vocabularyOf, withoutMarks, type Vocabulary } from "./vocabulary.js";

/** One pass, written as buckets, as the order after it, as tables of counts, or as all three. */
export interface WrittenPass extends Pick<Label, "number" | "place"> {
  line?: Line;
  buckets: { digit: string; values: Value[] }[];
  order: Value[];
  tallies?: Tally[];
}

/** Counts or indexes: one digit's, or every digit's in turn. */
export interface Tally {
  of: "counts" | "starts" | "ends";
  digit?: string;
  numbers: number[];
}

export interface WrittenTrace {
  passes: WrittenPass[];
  /** Lists said to be the input, or what a pass starts from. `after` is the pass written before. */
  starts: { line: Line; order: Value[]; after?: WrittenPass }[];
  /** Lists said to be the result. */
  results: WrittenPass[];
  totals: Said<Total>[];
  vocabulary: Vocabulary;
}

interface List extends Label {
  line: Statement;
  words: string[];
}

/** Reads the passes of a trace, in whichever layout they were written. */
export function readTrace(
  question: Keys,
  msd: boolean,
  written: string,
  account: Account,
): WrittenTrace {
  const vocabulary = vocabularyOf(
    question,
    linesOf(written)
      .map(({ text }) => withoutMarks(text, question))
      .join("\n"),
  );
  const statements = traceStatements(question, vocabulary, written, account);
  const said = readStatements(statements, traceGrammar(question, vocabulary, msd), account);
  const sentences = runsOf(
    said.filter((item) => item.kind !== "total"),
    (a, b) => a.sentence !== b.sentence,
  );
  const lists = sentences.flatMap((phrases) => listsIn(phrases, vocabulary, account));
  return {
    ...group(lists, vocabulary, account),
    totals: said.filter((item) => item.kind === "total"),
    vocabulary,
  };
}

export function orderOf(pass: WrittenPass): Value[] {
  return pass.order.length > 0 ? pass.order : collected(pass);
}

export function collected({ buckets }: WrittenPass): Value[] {
  const byDigit = ({ digit: a }: { digit: string }, { digit: b }: { digit: string }): number =>
    Number(a) - Number(b) || Number(a > b) - Number(a < b);
  return buckets.toSorted(byDigit).flatMap(({ values }) => values);
}

/** The lists in a sentence, each with its labels. A heading is a list with no values. */
function listsIn(phrases: Said<TracePhrase>[], { size }: Vocabulary, account: Account): List[] {
  const { line, text, isProse, isInParagraph, isForeign } = phrases[0].sentence;
  const lists: List[] = [];
  for (const run of runsOf(
    phrases,
    (next, before) =>
      next.kind === "label" && (before.kind === "value" || before.digit !== undefined),
  )) {
    const list: List = { line, words: [] };
    for (const phrase of run) {
      if (phrase.kind === "value") list.words.push(phrase.word);
      else {
        const { number = list.number, place, digit, role } = phrase;
        Object.assign(list, {
          number,
          place: list.place ?? place,
          digit,
          role: role === "order" ? (list.role ?? role) : (role ?? list.role),
        });
      }
    }
    const last = lists.at(-1);
    // In "counts: 1:2, 2:1" the first label covers them all.
    if (list.digit !== undefined && isTally(last?.role) && !/\bbucket/i.test(text))
      list.role ??= last.role;
    // A label may follow its list, as in "3 9 26 (pass 3)".
    if (!last || list.words.length > 0 || list.digit !== undefined || last.digit !== undefined)
      lists.push(list);
    else
      Object.assign(last, { number: last.number ?? list.number, place: last.place ?? list.place });
  }
  // Prose mentions values in passing. It gives a list only in full, and where a list would stand.
  const isListed = ({ words, digit, role }: List): boolean =>
    digit !== undefined || isTally(role)
      ? text.includes(`: ${words[0]}`)
      : words.length >= Math.max(Math.min(2, size), 0.6 * size) &&
        (text.replace(/[\W_]+$/, "").endsWith(words.at(-1)!.replace(/_+$/, "")) ||
          new RegExp(`: \\W?${words[0].replace(/\W/g, ".")}[, ]`).test(text) ||
          words.length > 3);
  const isRemark =
    isProse ||
    isInParagraph ||
    (isForeign && lists.every(({ digit, role }) => digit === undefined && !isTally(role))) ||
    (/\p{L}{2} \p{L}{2}/u.test(text) &&
      lists.every(
        ({ words, digit, role }) =>
          words.length < 2 && size > 2 && digit === undefined && !isTally(role),
      ));
  if (!isRemark) return lists;
  const kept = lists.filter(isListed);
  if (kept.length < lists.length) account.setAside(line, text);
  const { number, place, role } = lists[0];
  const isHeading = /^\W*(?:after )?(?:pass|round|\w+ pass)\b|:$/i.test(text);
  return kept.length > 0 || !isHeading
    ? kept
    : [{ line, words: [], number, place, role: text.endsWith(":") ? role : undefined }];
}

function group(
  lists: List[],
  { valueOf, overlap, size }: Vocabulary,
  account: Account,
): Pick<WrittenTrace, "passes" | "starts" | "results"> {
  const trace: ReturnType<typeof group> = { passes: [], starts: [], results: [] };
  let pass: WrittenPass | undefined;
  let heading: Label["role"];
  /** The list that an unlabelled line may carry on. */
  let open: Value[] | undefined;
  const begin = (): WrittenPass => trace.passes[trace.passes.push({ buckets: [], order: [] }) - 1];
  const hasBuckets = lists.some(
    ({ digit, words }) => digit !== undefined && words.length > 0 && words.length < size,
  );
  for (const { line, words, number, place, ...label } of lists) {
    const values = words.map((word) => valueOf(word) ?? word);
    const isIndexes =
      size > 3 &&
      words.length === size &&
      !label.role &&
      2 * overlap(values) < size &&
      words.every((word, i) => Number(word) === Number(words[0]) + i && Number(words[0]) < 2);
    if (isIndexes && !heading) {
      account.setAside(line, line.text);
      continue;
    }
    // A "bucket" that holds everything is a numbered line.
    const digit =
      words.length >= size && !isTally(label.role) && !/bucket/i.test(line.body)
        ? undefined
        : label.digit;
    let role = label.role ?? (digit === undefined ? heading : undefined);
    const isNamed = (number ?? place) !== undefined;
    if (isNamed) {
      const differs = (mine?: unknown, theirs?: unknown): boolean =>
        mine !== undefined && theirs !== undefined && mine !== theirs;
      if (
        !pass ||
        pass.order.length > 0 ||
        differs(number, pass.number) ||
        (number === undefined && differs(place, pass.place) && !isEmpty(pass))
      )
        pass = begin();
      Object.assign(pass, { number: pass.number ?? number, place: pass.place ?? place });
      [open, role] = [undefined, label.role];
    }
    heading = values.length === 0 && digit === undefined ? role : undefined;
    if (values.length === 0) {
      if (heading) open = undefined;
      continue;
    }
    // Values that a list already has start the next one. In a long list the count alone decides.
    const addsTo = (held: Value[]): boolean =>
      held.length < size &&
      (held.length > 500 || 2 * (overlap(held.concat(values)) - overlap(held)) > overlap(values));
    if (role === "before" && pass?.tallies && pass.order.length === 0 && overlap(values) < size)
      role = "starts";
    if (role === "aside") account.setAside(line, line.text);
    else if (isTally(role)) {
      const isAgain =
        pass?.tallies?.some((tally) => tally.of === role && tally.digit === digit) &&
        pass.number === undefined;
      if (
        !pass ||
        isAgain ||
        (pass.order.length > 0 && pass.number === undefined && pass.place === undefined)
      )
        pass = begin();
      (pass.tallies ??= []).push({ of: role, digit, numbers: words.map(Number) });
      pass.line ??= line;
    } else if (digit !== undefined) {
      const isNext =
        pass &&
        pass.buckets.length > 0 &&
        (pass.order.length > 0 ||
          (pass.number === undefined && !addsTo(pass.buckets.flatMap((bucket) => bucket.values))));
      if (!pass || isNext || (pass.order.length > 0 && (pass.number ?? pass.place) === undefined))
        pass = begin();
      pass.buckets.push({ digit, values });
      [pass.line, open] = [pass.line ?? line, undefined];
    } else if (hasBuckets && !role && /^\d$/.test(words.join(" "))) continue;
    else if (open && !role && addsTo(open)) for (const value of values) open.push(value);
    else if (role === "before")
      trace.starts.push({
        line,
        order: (open = values),
        after: trace.passes.findLast(
          (other) => !isEmpty(other) && (other !== pass || other.order.length > 0 || !isNamed),
        ),
      });
    else if (
      role === "result" &&
      (!pass ||
        pass.order.length > 0 ||
        (isEmpty(pass) && (pass.number ?? pass.place) === undefined))
    )
      trace.results.push({ line, buckets: [], order: (open = values) });
    else {
      // Several passes may share a line.
      const each = values.length % size === 0 ? size : values.length;
      for (let at = 0; at < values.length; at += each) {
        if (!pass || pass.order.length > 0)
          pass = Object.assign(begin(), at > 0 && { number: pass!.number, place: pass!.place });
        [pass.line, pass.order] = [line, (open = values.slice(at, at + each))];
      }
    }
  }
  return { ...trace, passes: trace.passes.filter((one) => !isEmpty(one)) };
}

function isEmpty({ order, buckets, tallies }: WrittenPass): boolean {
  return order.length + buckets.length === 0 && !tallies;
}

function isTally(role: Label["role"]): role is Tally["of"] {
  return role === "counts" || role === "starts" || role === "ends";
}
