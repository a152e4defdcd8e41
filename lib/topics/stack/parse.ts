// The exact form of an answer about one printout. It knows the values, and not what becomes of them.
import { quoted } from "../../document/wording.js";
import { linesOf, Unreadable, type Line } from "../../input/lines.js";
import { valueFinder } from "../../input/value-finder.js";
import type { Value } from "../../input/value.js";
import { entriesOf, type Entry } from "../../trace/entries.js";
import { phrase, scan, type Phrase } from "../../trace/scan.js";
import type { PopQuestion } from "./read.js";
import type { Argument, Operation, Placed, Reason, State, Statement, Total } from "./statements.js";

export const MOST_REASONS = 200;
export const VERDICT = "(?:not |im)?possible|(?:not |in)?valid";
export const HIGH_LOW_MIDDLE = "high[-, /]+low[-, /]+mid(?:dle)?";

const V = String.raw`([^ ,;:|()[\]→]*[^ ,;:|()[\]→.])`;
const THREE = String.raw`\(?${V}[, ]+${V}[, ]+(?:and )?${V}\)?`;
const BRACKETS = String.raw`(?:(stack )|(?<=push[ (]${V}\)? ?)|)(\[[^[\]]*\])`;
const TOP_FIRST = "top (?:first|on the left|to bottom)";
const TOP_LAST = "top (?:last|on the right)|bottom (?:first|to top)";
const STATES = {
  input: "input",
  stack: String.raw`stack(?: after)?(?:(?:, | \()(?:${TOP_FIRST}|${TOP_LAST})\)?)?`,
  output: "(?:output|out|printed|popped)(?: so far)?",
  top: "top",
  size: "(?:stack )?size",
};
export const FIELDS = {
  choice: "choice|option",
  // As a label it is a verdict, so it is only ever a header.
  possible: "(?:possible|valid)(?! ?[:=])",
  answer: "answer|verdict",
  working: "operations?|ops?|actions?|moves?|working|reason",
  value: "value|element|item",
  ...STATES,
};

type Finder = (word: string) => Value | undefined;

export function parsePops(question: PopQuestion, written: string): Argument {
  const entries = entriesOf(written, FIELDS);
  // In "2: push, push, pop", the number may be the value that is printed.
  const moved = entries.find(
    ({ line, isRow }, i) =>
      !isRow && /^\d/.test(line.text) && line.number > entries[i + 1]?.line.number,
  );
  if (moved) throw new Unreadable(moved.line, "the steps are not numbered in order");
  const [only, ...others] = entries.flatMap(({ fields }) => fields);
  const isNumber = !others.length && /^(?:answer)?$/.test(only?.name) && /^\d+\.?$/.test(only.text);
  if (question.ask && isNumber) return { possible: true, least: parseInt(only.text), said: [] };
  const read = entryReader<never>(question, question.ask ? [leastCapacity] : [yesOrNo]);
  const argument = argumentOf(
    question,
    entries.flatMap(read),
    entries[0]?.line ?? linesOf(written)[0],
  );
  if (!question.ask) return argument;
  const rooms = argument.said.filter((item) => item.kind === "reason" && item.says === "room");
  if (rooms.length + Number(argument.possible === false) !== 1)
    throw new Unreadable(entries[0].line, "it does not give one capacity");
  if (rooms.length === 0) return argument;
  const said = argument.said.filter((item) => item !== rooms[0]);
  return { possible: true, least: rooms[0].count, said };
}

/** One verdict, or else operations alone, or else a block alone. */
export function argumentOf({ pops }: PopQuestion, said: Placed<Statement>[], line: Line): Argument {
  const [verdict, second] = said.filter((item) => item.kind === "verdict");
  const reasons = said.filter((item) => item.kind === "reason");
  const isWorked = said.some(({ kind }) => kind === "operation");
  if (second) throw new Unreadable(second.line, "it gives a second verdict");
  if (reasons.length > MOST_REASONS)
    throw new Unreadable(reasons[MOST_REASONS].line, `it gives over ${MOST_REASONS} reasons`);
  requireOneMeaning(said, pops.length);
  const isBlock = reasons.some(({ says }) => /above|blocked|full|triple/.test(says));
  if (verdict || isWorked !== isBlock)
    return { possible: verdict?.possible ?? (isBlock ? false : undefined), said };
  throw new Unreadable(line, "it says neither possible nor impossible");
}

/** Refuses working that may be meant in two ways. */
function requireOneMeaning(said: Placed<Statement>[], length: number): void {
  const operations = said.filter((item) => item.kind === "operation");
  const arrow = operations.find(({ isResult }) => isResult);
  if (arrow && operations.some(({ op, value }) => op === "pop" && value === undefined))
    throw new Unreadable(arrow.line, "does the arrow point to what is printed, or what is left?");
  const isDenied = said.some((item) => item.kind === "verdict" && !item.possible);
  if (isDenied && operations[0]?.op === "pop")
    throw new Unreadable(operations[0].line, "which pushes come before this pop?");
  const again = operations[2 * length];
  if (again?.op === "push" && again.value !== undefined && again.value === operations[0].value)
    throw new Unreadable(again.line, "do the operations start again here?");
  let beside: Placed<Statement> | undefined;
  for (const item of said) {
    if (item.kind !== "state") beside = item.kind === "operation" ? item : undefined;
    const isStack = item.kind === "state" && item.held === "stack";
    if (item.kind === "total" ? !operations[0] : item.kind === "state" && !isStack && !beside)
      throw new Unreadable(item.line, "it goes with no operation");
    if (item.kind === "state" && item.held === "size" && item.line !== beside?.line)
      throw new Unreadable(item.line, "is that the size now, or the greatest?");
    if (isStack && beside && beside === operations[0] && item.values.length === 0)
      throw new Unreadable(item.line, "is that the stack before the operation, or after it?");
  }
}

export function isPossible(verdict: string): boolean {
  return /^(?:possible|valid|yes|true)$/i.test(verdict);
}

/** Makes a function that reads all of a line or a row. The `extra` phrases are tried first. */
export function entryReader<Extra extends object>(
  { pops, pushes }: PopQuestion,
  extra: Phrase<Statement | Extra>[],
): (entry: Entry) => Placed<Statement | Extra>[] {
  const find = finderFor(Array.from(pushes ?? pops));
  const phrases = [...extra, ...operationPhrases(find), ...reasonPhrases(find), ...otherPhrases];
  // Bare brackets hold the stack, once a push has shown that they do.
  let isStack = false;
  const stackIn = (line: Line): Phrase<Statement> =>
    phrase(BRACKETS, (label, pushed, list) => {
      const state = stateOf(line, "stack", "", list, find);
      isStack ||= pushed !== undefined && state.values.includes(find(pushed)!);
      return label || isStack ? state : undefined;
    });
  return ({ line, fields, isRow }) =>
    fields
      .flatMap(({ name, text, label }, i): (Statement | Extra)[] => {
        if (isRow && (!text || (name === "value" && fields[i - 1]?.name === "working"))) return [];
        if (name in STATES) return [stateOf(line, name as State["held"], label!, text, find)];
        if (name === "value" || name === "choice")
          throw new Unreadable(line, `it is not clear what ${quoted(label)} means here`);
        const value = isRow && fields[i + 1]?.name === "value" ? fields[i + 1].text : "";
        return scan(
          line,
          `${text} ${value}`.trim(),
          text.includes("[") ? [stackIn(line), ...phrases] : phrases,
        );
      })
      .map((item) => Object.assign(item, { line }));
}

/** Any number may be written in error, except one that may be several values run together. */
function finderFor(values: Value[]): Finder {
  const find = valueFinder(values);
  const isStray = (word: string): boolean =>
    /^-?\d{1,15}$/.test(word) && [...word].some((digit) => find(digit) === undefined);
  return (word) => find(word) ?? (isStray(word) ? Number(word) : undefined);
}

/** A phrase whose groups must all be values. */
function ofValues(
  find: Finder,
  pattern: string,
  read: (...values: Value[]) => Statement | Statement[] | undefined,
): Phrase<Statement> {
  return phrase(pattern, (...words) => {
    const values = words.filter((word) => word !== undefined).map(find);
    return values.includes(undefined) ? undefined : read(...(values as Value[]));
  });
}

function operationPhrases(find: Finder): Phrase<Statement>[] {
  const push = (value?: Value): Statement => ({ kind: "operation", op: "push", value });
  const pop = (value?: Value): Operation => ({ kind: "operation", op: "pop", value });
  return [
    ofValues(find, String.raw`push(?: ?\( ?${V} ?\)|:? ${V})`, push),
    ofValues(find, String.raw`pop(?:\(\))? ?[→=] ?${V}`, (one) => ({
      ...pop(one),
      isResult: true,
    })),
    ofValues(find, String.raw`pop(?: ?\( ?${V} ?\)|(?:\(\))?:? ${V})`, pop),
    phrase(String.raw`(push|pop)(?:\(\))?`, (op) => (/push/i.test(op) ? push() : pop())),
  ];
}

function reasonPhrases(find: Finder): Phrase<Statement>[] {
  const reason = (
    pattern: string,
    read: (...values: Value[]) => object | false,
  ): Phrase<Statement> =>
    ofValues(find, pattern, (...values) => {
      const said = read(...values);
      return said ? ({ kind: "reason", ...said } as Reason) : undefined;
    });
  const ON = "(?:lies|is) (?:on top of|on|above)";
  const triple = (...values: Value[]): object => ({ says: "triple", values });
  return [
    reason(`${V} ${ON} ${V}`, (top, value) => ({ says: "above", top, value })),
    reason(`${V} (?:lies|is) (?:under|below) ${V}`, (value, top) => ({
      says: "above",
      top,
      value,
    })),
    reason(
      `when ${V} is wanted,? ${V} ${ON} (?:it|${V})`,
      (value, top, again = value) => again === value && { says: "above", top, value },
    ),
    reason(`${V} is on top(?: when ${V} is wanted)?`, (top, wanted) => ({
      says: "top",
      top,
      wanted,
    })),
    reason(`${V} is pushed after ${V}`, (top, value) => ({ says: "pushed after", top, value })),
    reason(`${V} is blocked|blocked at ${V}`, (value) => ({ says: "blocked", value })),
    reason(`stuck at ${V}`, (value) => ({ says: "stuck", value })),
    reason(`${V} does not fit|the stack is full|overflow`, (value) => ({ says: "full", value })),
    reason(`${THREE}(?: is| are|:) (?:a )?${HIGH_LOW_MIDDLE}(?: triple| pattern)?`, triple),
    reason(`${HIGH_LOW_MIDDLE}(?: triple| pattern)?:? ${THREE}`, triple),
    reason(`high ${V},? low ${V},? middle ${V}`, triple),
    reason("it is not the reverse", () => ({ says: "not reversed" })),
    reason("for another reason", () => ({ says: "other" })),
  ];
}

const room = (count: string): Reason => ({ kind: "reason", says: "room", count: Number(count) });
const verdict = (word: string): Statement => ({ kind: "verdict", possible: isPossible(word) });
const leastCapacity = phrase(
  String.raw`(?:the )?(?:least |minimum )?capacity(?: is | ?[:=] ?| )(\d{1,15})`,
  (count) => [verdict("possible"), room(count)],
);
const yesOrNo = phrase("(yes|no|true|false)(?=$|[.,:;])", verdict);
const otherPhrases: Phrase<Statement>[] = [
  phrase(`(?:it is )?(${VERDICT})`, verdict),
  phrase(String.raw`it needs room for (\d{1,15})`, room),
  phrase(String.raw`(?:total:? )?(\d{1,15}) (operation|push|pop)(?:e?s|(?<=\b1 \w+)$)`, totalOf),
  phrase(String.raw`total(?: ?[:=] ?| )(\d{1,15})`, (count) => totalOf(count, "operation")),
  phrase(String.raw`because|since|so|then|and|[():]|-(?= \p{L})`, () => []),
];

function totalOf(count: string, unit: string): Total {
  return { kind: "total", unit: unit.toLowerCase() as Total["unit"], count: Number(count) };
}

function stateOf(
  line: Line,
  held: State["held"],
  label: string,
  text: string,
  find: Finder,
): State {
  const list = text.replace(/^[[({]|[\])}.,; ]{1,9}$/g, "").replace(/^(?:empty|-)$/i, "");
  const values = (list.match(/[^\s,]+/g) ?? []).map((word) => {
    const value = held === "size" && /^\d{1,15}$/.test(word) ? Number(word) : find(word);
    if (value === undefined) throw new Unreadable(line, `${quoted(word)} is not one of the values`);
    return value;
  });
  if (!text) throw new Unreadable(line, `nothing follows ${quoted(label)}`);
  const says = (order: string): boolean => new RegExp(order, "i").test(label);
  const first = says(TOP_FIRST) ? "top" : says(TOP_LAST) ? "bottom" : undefined;
  return { kind: "state", held, values, first };
}
