// The vocabulary of an answer that says what some pushes, pops and peeks return.
import { Unreadable, type Line } from "../input/lines.js";
import { entriesOf, type Entry } from "./entries.js";
import { phrase, scan, type Phrase } from "./scan.js";
import { isRunTogether, resultFor, type Result } from "./shapes/result.js";
import { keyFor, Misfit } from "./shapes/shape.js";
import { shapeOf } from "./shapes/shapes.js";
import { columnOf, type Form } from "./trace.js";

export type Term =
  /** `op` is its name, with its value if that is given. `isList` is for "pops: 1, 2". */
  | { kind: "operation"; op?: string; step?: number; isList?: boolean }
  | { kind: "result"; value: Result }
  | { kind: "state"; column: string; value: unknown; isFinal: boolean; isEitherWay: boolean }
  | { kind: "total"; unit: string; count: number }
  | { kind: "bracket" | "blank" };

const END = "top|bottom|front|back|rear|head|tail|oldest|newest";
/** Which way round a list is written, as in "top first" and "front to back". */
export const DIRECTION = String.raw`(${END})(?: is)?(?: (first|last)| (?:on |at )?(?:the )?(left|right)| ?(?:to|→|->) ?(?:${END}))`;
const LEFT =
  "(?:left|remaining)(?: values| items| elements)?(?: (?:in|on)(?: the)? (?:stack|queue))?";
const WORD = String.raw`"[^"]*"|[^ ,;|()[\]{}→:=]*[^ ,;|()[\]{}→:=.]`;

/** Lists are kept bottom first, or front first. Undefined if the label does not say. */
export function isBackward(label: string): boolean | undefined {
  const [, end, turn, side] = new RegExp(DIRECTION, "i").exec(label) ?? [];
  if (!end) return undefined;
  return /top|back|rear|tail|newest/i.test(end) !== /last|right/i.test(turn ?? side ?? "");
}

/** The terms of each line or row. The form's second column is what the container holds. */
export function termsOf(written: string, form: Form): (Entry & { terms: Term[] })[] {
  const states = form.columns.slice(1).map(({ name, labels }, i) => {
    const names = `(?:final )?(?:${labels.join("|")})(?: contents?)?(?: after(?:wards)?| at the end)?`;
    return [name, String.raw`(?:${i === 0 ? `${LEFT}|` : ""}${names})(?:,? ?\(?${DIRECTION}\)?)?`];
  });
  const fields = {
    operation: "operations?|op|call|action|command|method",
    argument: "argument|value|item|element",
    result: "results?|ret|return(?:s|ed)?(?: values?)?|outputs?|print(?:s|ed|out)|answers?",
    ...Object.fromEntries(states),
  };
  const phrases = phrasesFor(form);
  return entriesOf(written, fields, { mayBeSparse: true }).map((entry) => {
    const { line, isRow } = entry;
    const names = entry.fields.map(({ name }) => name);
    if (isRow && new Set(names).size < names.length)
      throw new Unreadable(line, "two of the columns mean the same");
    const terms = entry.fields.flatMap(({ name, text, label = "" }, i): Term[] => {
      if (name === "argument" && names[i - 1] === "operation") return [];
      if (!text) return isRow && name === "result" ? [{ kind: "blank" }] : [];
      if (name && name !== "result" && columnOf(form, name))
        return [stateIn(line, name, label, text, form)];
      const argument = name === "operation" && names[i + 1] === "argument";
      return scan(line, argument ? `${text} ${entry.fields[i + 1].text}` : text, phrases);
    });
    return { ...entry, terms };
  });
}

function stateIn(line: Line, name: string, label: string, text: string, form: Form): Term {
  const [column, backward] = [columnOf(form, name), isBackward(label)];
  try {
    const value = shapeOf(column).parse(text.replace(/^nothing\.?$/i, "-"), column, form);
    const list = Array.isArray(value) ? value : [];
    if (isRunTogether(list, form)) throw new Misfit("put a space between its values");
    return {
      kind: "state",
      column: name,
      value: backward ? list.toReversed() : value,
      isFinal: /^(?:final|left|remaining)|at the end/i.test(label),
      isEitherWay: backward === undefined && list.length > 1 && name !== "soFar",
    };
  } catch (error) {
    throw error instanceof Misfit ? new Unreadable(line, error.message) : error;
  }
}

function phrasesFor(form: Form): Phrase<Term>[] {
  const valueOf = (word: string): Result | undefined => {
    try {
      return resultFor(word.replace(/^"(.*)"$/, "$1"), form);
    } catch (error) {
      if (!(error instanceof Misfit)) throw error;
    }
  };
  const given = (word: string): Term | undefined => {
    const value = valueOf(word);
    return value === undefined ? undefined : { kind: "result", value };
  };
  const query = (op: string, names: string): Phrase<Term> =>
    phrase(String.raw`(?:\w+\.)?(?:${names})(?: ?\( ?\))?\??(?: -(?= \S))?(?!-\d)`, () => ({
      kind: "operation",
      op,
    }));
  return [
    phrase(
      String.raw`(?:operation|step) (\d{1,9})(?: \((\S+(?: \S+)?)\)(?=[:,]))?`,
      (step, op) => ({
        kind: "operation",
        step: Number(step),
        op,
      }),
    ),
    phrase(
      String.raw`(?:total:? )?(\d{1,15}) (push|pop|peek|result|(?:stack )?operation)e?s(?= in total|\.?$)(?: in total)?`,
      (count, unit) => ({ kind: "total", unit: unit.toLowerCase(), count: Number(count) }),
    ),
    // A value that was pushed is a value, even if it is one of the words below.
    ...[String.raw`[^ ,;|]{1,99}`, WORD].map((word) =>
      phrase(`(${word})(?![(:])`, (text) =>
        keyFor(text, form) === undefined ? undefined : given(text),
      ),
    ),
    phrase(
      String.raw`(?:\w+\.)?(?:push|enqueue)(?:(?::? |:| ?\((?:[sq], ?)?)(${WORD})\)?|(?=$|[,;]))(?![\p{L}\d])`,
      (word) => ({ kind: "operation", op: word ? `push ${valueOf(word)}` : "push" }),
    ),
    phrase("(?:(pop(?:s|ped)|dequeue[sd])|peek(?:s|ed))(?: values)?(?= ?[:=])", (pop) => ({
      kind: "operation",
      op: pop ? "pop" : "peek",
      isList: true,
    })),
    query("pop", "pop|dequeue"),
    query("peek", "peek|(?:front|top)(?=\\(\\))"),
    query("empty", "empty|is_?empty"),
    query("size", "size"),
    phrase("start|initial(?:ly)?", () => ({ kind: "operation", step: 0 })),
    phrase(String.raw`[[\]{}()]`, () => ({ kind: "bracket" })),
    phrase(String.raw`→|:|==?|\/\/?|returns|gives|prints|and|then`, () => []),
    phrase(`(${WORD})`, given),
  ];
}
