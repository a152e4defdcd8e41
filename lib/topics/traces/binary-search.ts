import { grouped, quoted, spaced } from "../../document/wording.js";
import { InputError, naming } from "../../errors.js";
import { readKeys } from "../../input/keys.js";
import type { Value } from "../../input/value.js";
import { requireOneKind } from "../../input/values.js";
import type { Algorithm, Move, Rules } from "../../trace/algorithm.js";
import { drawRow } from "../../trace/shapes/row.js";
import { someKeys } from "./array-sort.js";

interface Input {
  keys: Value[];
  target: Value;
}

const MOST_KEYS = 1_000;

function middleOf(lo: number, hi: number, { middle }: Rules): number {
  return middle === "upper" ? Math.ceil((lo + hi) / 2) : Math.floor((lo + hi) / 2);
}

function* search({ keys, target }: Input, rules: Rules): Iterable<Move<Value[]>> {
  const probed: Value[] = [];
  let [lo, hi] = [0, keys.length - 1];
  while (lo <= hi) {
    const mid = middleOf(lo, hi, rules);
    const probe = `The middle of indexes ${lo} to ${hi} is ${mid}, which holds ${keys[mid]}.`;
    const move = { state: probed, also: { low: lo, high: hi, middle: mid } };
    probed.push(keys[mid]);
    if (keys[mid] === target) return yield { ...move, why: `${probe} Found.` };
    if (keys[mid] < target) lo = mid + 1;
    else hi = mid - 1;
    const side = keys[mid] < target ? "right" : "left";
    const outcome = lo <= hi ? `Go ${side}.` : `Nothing is left, so ${target} is not there.`;
    yield { ...move, why: `${probe} ${outcome}` };
  }
}

export const binarySearch: Algorithm<Input, Value[]> = {
  name: "binary-search",
  title: "Binary search",
  input: {
    name: "keys",
    description: `up to ${grouped(MOST_KEYS)} keys, in ascending order`,
    example: '"3 5 6 8 11 12 14" --for 5',
  },
  settings: [{ name: "for", value: "key", description: "the key to look for" }],
  conventions: {
    middle: {
      about: "which of two middle keys is probed",
      choices: {
        lower: "The middle index is (low + high) / 2, rounded down.",
        upper: "The middle index is (low + high) / 2, rounded up.",
      },
    },
  },
  read(text, rules, notes) {
    const keys = readKeys(text, notes, MOST_KEYS);
    const at = keys.findIndex((key, i) => i > 0 && keys[i - 1] > key);
    if (at > 0) {
      throw new InputError(
        `Binary search needs sorted keys, but ${quoted(keys[at - 1])} comes before ${quoted(keys[at])}.`,
      );
    }
    if (rules.for === undefined) throw new InputError("Give the key to look for, as in --for 8.");
    const [target] = naming("--for", () => readKeys(rules.for!, notes, 1));
    naming("--for", () => requireOneKind([target, ...keys]));
    return { keys, target };
  },
  pose: ({ keys, target }) => ({
    unit: "Probe",
    keys: [...keys, target],
    given: `Look for ${target} in ${spaced(keys, MOST_KEYS)} by binary search. Indexes start at 0, and a key that has been probed leaves the range.`,
    task: "List the keys that are probed, in order.",
    start: [],
    column: { shape: "row", labels: ["keys probed", "probed", "probes"], growsByOne: true },
    lastIsEnough: true,
    unfold: (last) => last.map((_, i) => last.slice(0, i + 1)),
  }),
  run: search,
  draw({ also }, _, { keys }) {
    const { low = 0, high = keys.length - 1, middle } = (also ?? {}) as Record<string, number>;
    const picture = drawRow(keys, { labels: ["keys"] }, (i) =>
      i === middle ? "active" : i < low || i > high ? "quiet" : "plain",
    );
    return { ...picture, description: `In range: ${spaced(keys.slice(low, high + 1))}.` };
  },
  mistakes: {
    "kept-middle": {
      label: "Keeping the middle key in the range",
      heading: "Common mistakes",
      say: "It looks as if you kept the middle key in the range. It has been ruled out, so go on from middle + 1, or up to middle − 1.",
      *run({ keys, target }, rules) {
        const probed: Value[] = [];
        let [lo, hi, mid] = [0, keys.length - 1, -1];
        while (keys[mid] !== target && mid !== middleOf(lo, hi, rules)) {
          mid = middleOf(lo, hi, rules);
          probed.push(keys[mid]);
          yield { state: probed };
          if (keys[mid] < target) lo = mid;
          else hi = mid;
        }
      },
    },
    "indexes-for-keys": {
      label: "Listing indexes for keys",
      heading: "Common mistakes",
      say: "It looks as if you listed the indexes. The question asks for the keys at those indexes.",
      *run(input, rules) {
        const indexes: number[] = [];
        for (const { also } of search(input, rules)) {
          indexes.push(also!.middle as number);
          yield { state: indexes };
        }
      },
    },
    "stopped-early": {
      label: "Stopping with one key left",
      heading: "Common mistakes",
      say: "It looks as if you stopped with one key left. That key is probed too.",
      *run(input, rules) {
        for (const move of search(input, rules)) if (move.also!.low !== move.also!.high) yield move;
      },
    },
  },
  example(random) {
    const keys = someKeys(random, random.integer(10, 14)).sort((a, b) => a - b);
    const target = random.pick(keys) + random.pick([0, 0, 1]);
    return { input: keys.join(" "), options: { for: String(target) } };
  },
};
