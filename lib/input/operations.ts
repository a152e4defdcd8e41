import { quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { callsFromArrays, callsFromTable, type Calls } from "./calls.js";
import { headingsNote, readSequence, valueOf } from "./sequence.js";
import { ARROW, tidy, withoutListMarkers } from "./tidy.js";
import type { Value } from "./value.js";
import { refuseFlood, requireFewEnough } from "./values.js";

export type Operation<Name> = { op: "push"; value: Value } | { op: Name };

/** What each operation may be called. Only a push takes a value. */
export type Vocabulary<Name extends string> = Record<"push" | Name, string[]>;

export const queueVocabulary: Vocabulary<"pop" | "peek" | "empty"> = {
  push: ["push", "enqueue", "enq", "add", "offer"],
  pop: ["pop", "dequeue", "deq", "remove", "poll"],
  peek: ["peek", "front", "top"],
  empty: ["empty", "isempty", "is_empty", "empty?", "queue-empty"],
};

const EXAMPLE =
  'Write operations as in "push 1, push 2, peek, pop, empty", or as in "1 2 -", where - is a pop.';
const FILLER = /^(?:and|then|print|println|console\.log|system\.out\.print(?:ln)?)$/i;

/** Reads `push 1, pop`, its variants such as `q.pop();` and `PUSH(S, 1)`, or the short form. */
export function readRun<Name extends string>(
  text: string,
  vocabulary: Vocabulary<Name>,
): { operations: Operation<Name>[]; notes: string[] } {
  refuseFlood(text, "operations");
  const short = shortFormIn(tidy(text), vocabulary);
  if (short) return readShortForm(short);
  const operationOf = namer(vocabulary);
  const { body, headings } = callsIn(tidy(text), vocabulary);
  const words = splitter(vocabulary)(body);
  const operations: Operation<Name>[] = [];
  for (let i = 0; i < words.length; i++) {
    const op = operationOf(words[i]);
    const place = `operation ${operations.length + 1}`;
    if (!op) {
      if (FILLER.test(words[i]) && (operationOf(words[i + 1]) || FILLER.test(words[i + 1] ?? "")))
        continue;
      throw new InputError(`${quoted(words[i])}, at ${place}, is not an operation. ${EXAMPLE}`);
    }
    if (op !== "push") {
      operations.push({ op });
      continue;
    }
    const word = words[++i];
    if (word === undefined || /^(push|pop|peek|empty)$/i.test(word)) {
      throw new InputError(`The push at ${place} has no value. ${EXAMPLE}`);
    }
    // "push 1,000" has a number with a comma in it, which the list reader explains.
    if (/^\d{3}$/.test(words[i + 1] ?? "")) readSequence(`${word},${words[i + 1]} 0`);
    operations.push({ op: "push", value: valueOf(word.replace(/^(["'])(.+)\1$/, "$2")) });
  }
  if (operations.length === 0) throw new InputError(`There are no operations. ${EXAMPLE}`);
  requireFewEnough(operations.length, "operations");
  return { operations, notes: headings.length > 0 ? [headingsNote(headings)] : [] };
}

/** Sedgewick's form, in which a value is pushed and `-` or `*` is a pop, under any title. */
export function shortFormIn(text: string, { push }: Vocabulary<string>): Calls | undefined {
  const [title = ""] = /^(?:[^\n]*[:?]\s+)+/.exec(text.slice(0, 2_000)) ?? [];
  const list = text.slice(title.length).replace(/^\s*["[]|["\].]\s*$/g, "");
  const isNamed = new RegExp(String.raw`\b(?:${push.join("|")})(?![a-z])|^\W*(?:pop|peek)\b`, "i");
  const body = RUN_TOGETHER.test(list) ? [...list.trim()].join(" ") : list;
  if (isNamed.test(body) || !/(?<![^\s,;])(?:-+|\*+)(?![^\s,;])/.test(body)) return undefined;
  return { body, headings: title ? [title.trim()] : [] };
}

/** As in `EAS*Y**`. */
export const RUN_TOGETHER = /^\s*[A-Za-z]+\*[A-Za-z*]*\s*$/;

/** Two pops may be run together. */
function readShortForm({ body, headings }: Calls): {
  operations: Operation<never>[];
  notes: string[];
} {
  const operations = body
    .match(/[^\s,;]+/g)!
    .flatMap((word): Operation<never>[] =>
      /^(?:-+|\*+)$/.test(word)
        ? [...word].map(() => ({ op: "pop" as never }))
        : [{ op: "push", value: valueOf(word) }],
    );
  requireFewEnough(operations.length, "operations");
  return { operations, notes: headings.length > 0 ? [headingsNote(headings)] : [] };
}

/** The calls, parted from the titles above them. */
export function callsIn(text: string, vocabulary: Vocabulary<string>): Calls {
  const [split, operationOf] = [splitter(vocabulary), namer(vocabulary)];
  const hasOperation = (line: string): boolean => split(line).some(operationOf);
  return callsFromArrays(text) ?? callsFromTable(text) ?? withoutTitles(text, hasOperation);
}

/** Makes a function that gives the operation that a word names. */
function namer<Name extends string>(
  vocabulary: Vocabulary<Name>,
): (word?: string) => "push" | Name | undefined {
  const named = new Map(
    Object.entries<string[]>(vocabulary).flatMap(([op, names]) =>
      names.map((name) => [name, op as "push" | Name]),
    ),
  );
  return (word = "") => named.get(word.toLowerCase().replace(/^\w+\./, ""));
}

function withoutTitles(text: string, hasOperation: (line: string) => boolean): Calls {
  const lines = text
    .replace(/[ \t]\/\/ .*/g, "")
    .split("\n")
    .filter((line) => /[^\s,;]/.test(line) && !/^\s*```\w*\s*$/.test(line));
  const makesOne = (line: string): boolean => /= ?new \w/.test(line);
  const first = Math.max(
    0,
    lines.findIndex((line) => hasOperation(line) && !makesOne(line)),
  );
  // A line with a number after one word may be a mistyped push, so it is not taken for a title.
  const isMistyped = (line: string): boolean =>
    /^\s*\w+[ (]+-?\d+\W*$/.test(line) &&
    !/^\s*(week|question|exercise|part|set|sheet|lab)\b/i.test(line);
  const titles = lines.slice(0, first).some(isMistyped) ? 0 : first;
  const headings = lines.slice(0, titles).map((line) => line.trim());
  let body = withoutListMarkers(lines.slice(titles)).join("\n").trim();
  const label = /^(?:\(?\w{1,2}[).]|[\p{L}][\p{L}\d ]{0,60}[:=])\s+/u.exec(body)?.[0];
  if (label && !hasOperation(label)) {
    headings.push(label.trim());
    body = body.slice(label.length);
  }
  return { body: body.replace(/^\[([^]*)\]\.?$/, "$1").replace(/\.$/, ""), headings };
}

/** Makes a function that splits calls, in whatever style, into names and values. */
function splitter({ push: pushes, ...queries }: Vocabulary<string>): (text: string) => string[] {
  const push = pushes.join("|");
  const others = Object.values(queries)
    .flat()
    .filter((name) => !name.endsWith("?"))
    .join("|");
  // The textbook style names the stack or queue first, as in PUSH(S, 4) and POP(S).
  const withValue = new RegExp(
    String.raw`\b(${push}) ?\( ?(?:&?[a-z]\w* ?, ?)?([^\s,;]{1,200}?) ?\)(?![^\s,;.\]])`,
    "gi",
  );
  const withNone = new RegExp(String.raw`\b(${others}) ?\( ?(?:&?[a-z]\w*)? ?\)`, "gi");
  return (text) =>
    text
      .replace(ARROW, " ")
      .replace(/(?<![^\s,;[])"((?:push|pop|peek|empty)\b[^"\n]{0,200})"/gi, "$1")
      .replace(/\b(print(?:ln)?|log) ?\(([\w.-]{1,99} ?\(\w{0,99}\))\)/gi, "$1 $2")
      .replace(withValue, "$1 $2")
      .replace(/\b(push|enqueue)(?::|(?=-?\d))/gi, "$1 ")
      .replace(withNone, "$1 ")
      .replace(/(?<=[a-z]) ?\( ?\)/gi, " ")
      .replace(/\bis empty\b/gi, "empty")
      .split(/[\s,;]+/)
      .filter(Boolean);
}
