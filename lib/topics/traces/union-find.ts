import { grouped, quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { readCount } from "../../input/count.js";
import { tidy } from "../../input/tidy.js";
import type { Algorithm, Move, Rules } from "../../trace/algorithm.js";
import { forestPicture } from "../../trace/graph/forest.js";

type Pair = [p: number, q: number];
type Unite = (parents: number[], pair: Pair, rules: Rules) => string;

interface Unions {
  size: number;
  pairs: Pair[];
}

const MOST = 500;
const PAIR =
  /(?:union ?)?\( ?(\d+) ?[-, ] ?(\d+) ?\)|(?:union )?(?<!\d)(\d+)(?: ?- ?| )(\d+)(?![-\d])/gi;

export const unionFind: Algorithm<Unions, number[]> = {
  name: "union-find",
  title: "Union-find",
  input: {
    name: "pairs",
    description: 'the pairs to unite, as in "9-0 3-4"',
    example: "0-1 2-3 4-3 1-4 5-6 6-0",
  },
  settings: [
    { name: "size", value: "n", description: "how many items there are (default: just enough)" },
  ],
  conventions: {
    method: {
      about: "how two sets are united",
      choices: {
        weighted: "The root of the tree with fewer items goes under the other root.",
        "quick-find": "By quick-find, every item with the entry of p takes the entry of q.",
        "quick-union": "By quick-union, the root of p goes under the root of q.",
      },
    },
    tie: {
      about: "which root stays when weighted trees are the same size",
      choices: {
        first: "If sizes are compared and tie, the root of p stays a root.",
        second: "If sizes are compared and tie, the root of q stays a root.",
      },
    },
  },

  read(text, rules) {
    const plain = tidy(text).replace(/[^\S\n]+/g, " ");
    const [stray] = /[^\s,;.[\]{}]+/.exec(plain.replace(PAIR, " ")) ?? [];
    const pairs = Array.from(
      plain.matchAll(PAIR),
      (found) => found.slice(1).filter(Boolean).map(Number) as Pair,
    );
    if (stray || pairs.length === 0 || /\d\.\d/.test(plain))
      throw new InputError(
        `${quoted(stray ?? text)} is not a pair of items. Write pairs as in "9-0 3-4".`,
      );
    if (pairs.length > MOST)
      throw new InputError(`There are ${grouped(pairs.length)} pairs, past the limit of ${MOST}.`);
    const largest = Math.max(...pairs.flat());
    const size = Number(
      readCount("--size", rules.size ?? `${Math.min(largest + 1, MOST)}`, 1, MOST),
    );
    if (largest < size) return { size, pairs };
    const limit = rules.size ? `--size is ${size}` : `the limit is ${MOST} items`;
    throw new InputError(`There is no item ${largest}: ${limit}, and they count from 0.`);
  },

  pose: ({ size, pairs }) => ({
    given: `Start with the items 0 to ${size - 1}, each its own parent, as every root is. Unite these pairs p-q, with no path compression: ${pairs.map((pair) => pair.join("-")).join(" ")}.`,
    task: "Show the parent array after each union.",
    unit: "Step",
    keys: singles(size),
    labelWords: ["union"],
    start: singles(size),
    column: {
      shape: "row",
      labels: ["parent array", "parents", "parent", "id"],
      width: size,
      slots: singles(size).map(String),
      isNumeric: true,
      holdsParents: true,
    },
  }),

  run: (input, rules) => run(input, rules, unite),

  next({ state }, step, { size, pairs }, rules) {
    const isForest = state.length === size && state.every((_, item) => rootOf(state, item) >= 0);
    return isForest ? [{ state, why: unite(state, pairs[step - 1], rules) }] : [];
  },

  draw: ({ state }, before) => forestPicture(state, before?.state),

  mistakes: {
    "items-not-roots": {
      label: "Linking the items and not their roots",
      heading: "Common mistakes",
      say: "It looks as if you linked the two items themselves. A union moves a whole set, so find the two roots first.",
      run: (input, rules) =>
        run(input, rules, (parents, pair) => {
          if (rootOf(parents, pair[0]) === rootOf(parents, pair[1])) return "";
          const [lower, upper] = lowerFirst(parents, pair, rules);
          parents[lower] = rules.method === "quick-find" ? parents[upper] : upper;
          return "";
        }),
    },
    "wrong-way-round": {
      label: "Linking the roots the wrong way round",
      heading: "Common mistakes",
      say: "It looks as if you linked the two sets the wrong way round. Check which root the rule keeps.",
      run: (input, rules) =>
        run(input, rules, (parents, pair) => {
          const [lower, upper] = lowerFirst(parents, pair, rules);
          const method = rules.method === "weighted" ? "quick-union" : rules.method;
          return unite(parents, [upper, lower], { method });
        }),
    },
  },

  example: (random) => ({
    input: Array.from({ length: 6 }, () => random.shuffled(singles(8)).slice(0, 2).join("-")).join(
      " ",
    ),
    options: { size: "8" },
  }),
};

function* run({ size, pairs }: Unions, rules: Rules, how: Unite): Generator<Move<number[]>> {
  const parents = singles(size);
  for (const pair of pairs)
    yield { state: parents, why: how(parents, pair, rules), name: pair.join("-") };
}

function unite(parents: number[], pair: Pair, rules: Rules): string {
  const [lower, upper] = lowerFirst(parents, pair, rules).map((item) => rootOf(parents, item));
  if (lower === upper) return `${pair[0]} and ${pair[1]} are already in one set.`;
  if (rules.method === "quick-find") {
    for (const item of parents.keys()) if (parents[item] === lower) parents[item] = upper;
    return `Every ${lower} becomes ${upper}.`;
  }
  const sizes = `Their trees hold ${sizeOf(parents, lower)} and ${sizeOf(parents, upper)}.`;
  parents[lower] = upper;
  return `Root ${lower} goes under root ${upper}.${rules.method === "weighted" ? ` ${sizes}` : ""}`;
}

/** The pair, beginning with the item whose set goes under the other's. */
function lowerFirst(parents: number[], [p, q]: Pair, { method, tie }: Rules): Pair {
  if (method !== "weighted") return [p, q];
  const lead = sizeOf(parents, rootOf(parents, p)) - sizeOf(parents, rootOf(parents, q));
  return lead > 0 || (lead === 0 && tie === "first") ? [q, p] : [p, q];
}

/** -1 if a learner's array leads to none. */
function rootOf(parents: number[], item: number): number {
  for (let hops = 0; hops < parents.length; hops++, item = parents[item])
    if (parents[item] === item) return item;
  return -1;
}

function sizeOf(parents: number[], root: number): number {
  return parents.filter((_, item) => rootOf(parents, item) === root).length;
}

function singles(size: number): number[] {
  return Array.from({ length: size }, (_, item) => item);
}
