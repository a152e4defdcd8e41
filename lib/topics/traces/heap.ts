import { quoted, spaced } from "../../document/wording.js";
import { InputError, naming } from "../../errors.js";
import { readClauses } from "../../input/key-operations.js";
import { readKeys } from "../../input/keys.js";
import type { Value } from "../../input/value.js";
import { requireOneKind } from "../../input/values.js";
import type { Algorithm, Move, Rules } from "../../trace/algorithm.js";
import { someKeys } from "./array-sort.js";
import { journey, kind, MOST_KEYS, once, ONE_SWAP, orderOf } from "./sift.js";
import { rise, sink, sinkLeftFirst, TIE, WRONG_CHILD, type Sift } from "./sift.js";

/** A key is inserted, and `null` removes the root. */
type Operation = Value | null;

interface Input {
  start: Value[];
  operations: Operation[];
}

function* run(
  { start, operations }: Input,
  rules: Rules,
  up: Sift = rise,
  down: Sift = sink,
): Iterable<Move<Value[]>> {
  const [keys, outranks] = [[...start], orderOf(rules)];
  for (const key of operations) {
    let why: string;
    if (key !== null) {
      keys.push(key);
      const moves = journey("rises", up(keys, keys.length - 1, keys.length, outranks));
      why = `${key} goes in the next free place, and ${moves}.`;
    } else {
      why = `${keys[0]} is removed.`;
      const last = keys.pop()!;
      if (keys.length > 0) {
        keys[0] = last;
        const moves = journey("sinks", down(keys, 0, keys.length, outranks));
        why += ` The last key, ${last}, moves to the root and ${moves}.`;
      }
    }
    yield { state: keys, name: nameOf(key), why };
  }
}

export const heap: Algorithm<Input, Value[]> = {
  name: "heap",
  title: "Heap operations",
  input: {
    name: "operations",
    description: 'a key is inserted, and "remove" takes the root',
    example: '"5 3 8 1, remove, 4"',
  },
  conventions: { kind },
  settings: [{ name: "start", value: "keys", description: "the heap's array at the start" }],
  read(text, rules, notes) {
    const start = rules.start?.trim() ? naming("--start", () => readStart(rules, notes)) : [];
    const operations = readOperations(text, rules, notes);
    requireOneKind([...start, ...operations.filter((key) => key !== null)]);
    let size = start.length;
    const early = operations.findIndex((key) => (size += key === null ? -1 : 1) < 0);
    if (early >= 0) throw new InputError(`Operation ${early + 1} removes from an empty heap.`);
    return { start, operations };
  },
  pose: ({ start, operations }) => ({
    unit: "Operation",
    keys: [...start, ...operations.filter((key) => key !== null)],
    given: `Start with ${start.length > 0 ? `the heap ${spaced(start, MOST_KEYS)}` : "an empty heap"}, and ${operations.map(nameOf).join(", ")}. ${TIE}`,
    task: "Show the array after each operation.",
    start,
    column: { shape: "heap", labels: ["array", "heap"], growsByOne: true },
  }),
  run,
  next: ({ state }, step, { operations }, rules) => [
    ...run({ start: state, operations: [operations[step - 1]] }, rules),
  ],
  mistakes: {
    "one-swap": { ...ONE_SWAP, run: (input, rules) => run(input, rules, once(rise), once(sink)) },
    "wrong-child": {
      ...WRONG_CHILD,
      run: (input, rules) => run(input, rules, rise, sinkLeftFirst),
    },
  },
  example: (random) => ({
    input: `${someKeys(random, 7).join(" ")}, remove, remove`,
    options: { kind: random.pick(["min", "max"]) },
  }),
};

function nameOf(key: Operation): string {
  return key === null ? "remove" : `insert ${key}`;
}

function readStart(rules: Rules, notes: string[]): Value[] {
  const keys = readKeys(rules.start!, notes, MOST_KEYS);
  const parentOf = (i: number): Value => keys[Math.floor((i - 1) / 2)];
  const at = keys.findIndex((key, i) => i > 0 && orderOf(rules)(key, parentOf(i)));
  if (at < 0) return keys;
  throw new InputError(
    `this is not a ${rules.kind}-heap, as ${quoted(keys[at])} is under ${quoted(parentOf(at))}. Check --kind, or build a heap with heapify.`,
  );
}

function readOperations(typed: string, { kind }: Rules, notes: string[]): Operation[] {
  return readClauses(typed, notes, MOST_KEYS).flatMap(({ removal, keys, text }) => {
    if (!removal) return keys;
    const end = /(?:min|max)$/i.exec(removal)?.[0].toLowerCase();
    if (end && end !== kind)
      throw new InputError(`${quoted(removal)} needs a ${end}-heap. Use --kind ${end}.`);
    // In a list with commas or lines, "remove 5" is one operation.
    if (/^[ \t]*\( *[^\s)]/.test(text) || (/^ +[^\s,;(]/.test(text) && /[,;\n]./.test(typed)))
      throw new InputError(
        `A heap removes only its root. To insert ${quoted(keys[0])} next, put a comma after ${quoted(removal)}.`,
      );
    return [null, ...keys];
  });
}
