import { spaced } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { readClauses } from "../../input/key-operations.js";
import type { Value } from "../../input/value.js";
import type { Algorithm, Move } from "../../trace/algorithm.js";
import { height, inserted, pathTo, rotated, subtreeAt } from "../../trace/shapes/tree-nodes.js";
import { withSubtree, type Path, type Tree } from "../../trace/shapes/tree-nodes.js";
import { someKeys } from "./array-sort.js";
import { ask, askOf, MOST_NODES, placeOf, REPEATS, treeQuestion } from "./tree-question.js";

/** Mends a tree, given the path to its new key. */
type Repair = (tree: Tree, path: Path) => Move<Tree>;

/** The depths at which the path meets a node whose two sides differ in height by 2 or more. */
function unbalanced(tree: Tree, path: Path): number[] {
  return [...path.keys()].filter((depth) => {
    const { left, right } = subtreeAt(tree, path.slice(0, depth))!;
    return Math.abs(height(left) - height(right)) > 1;
  });
}

function rebalance(
  tree: Tree,
  path: Path,
  depth: number | undefined = unbalanced(tree, path).at(-1),
  mayDouble: boolean = true,
): Move<Tree> {
  if (depth === undefined) return { state: tree, why: "No rotation is needed." };
  const above = path.slice(0, depth);
  const [first, second = first] = path.slice(depth);
  let node = subtreeAt(tree, above)!;
  let how = `a single ${second === "left" ? "right" : "left"} rotation at ${node.key}`;
  if (first !== second && mayDouble) {
    how = `a double rotation, ${first} at ${node[first]!.key} and then ${second} at ${node.key}`;
    node = { ...node, [first]: rotated(node[first]!, second) };
  }
  return {
    state: withSubtree(tree, above, rotated(node, first)),
    why: `That unbalances ${node.key}, in the ${first}-${second} case: ${how}.`,
  };
}

function insert(tree: Tree, key: Value, repair: Repair = rebalance): Move<Tree> {
  const [grown, name, place] = [inserted(tree, key), `insert ${key}`, placeOf(tree, key)];
  const path = pathTo(tree, key);
  if (!tree || subtreeAt(tree, path)) return { state: grown, name, why: place };
  const { state, why } = repair(grown, path);
  return { state, name, why: `${place} ${why}` };
}

function* run(keys: Value[], repair: Repair): Iterable<Move<Tree>> {
  let move: Move<Tree> = { state: null };
  for (const key of keys) yield (move = insert(move.state, key, repair));
}

export const avl: Algorithm<Value[], Tree> = {
  name: "avl",
  title: "An AVL tree",
  input: { name: "keys", description: "the keys to insert, in order", example: '"1 2 3 6 5 4"' },
  settings: [ask],
  read(typed, rules, notes) {
    askOf(rules);
    const clauses = readClauses(typed, notes, MOST_NODES);
    if (clauses.some(({ removal }) => removal))
      throw new InputError("Only insertions into an AVL tree can be traced, and not deletions.");
    return clauses.flatMap(({ keys }) => keys);
  },
  pose: (keys, rules) => ({
    ...treeQuestion(
      keys,
      `Insert ${spaced(keys, MOST_NODES)} into an empty AVL tree. ${REPEATS}`,
      rules,
    ),
    unit: "Insertion",
    task: "Show the tree in level order after each insertion, with any rotation done.",
  }),
  run: (keys) => run(keys, rebalance),
  next: ({ state }, step, keys) => [insert(state, keys[step - 1])],
  mistakes: {
    "no-rotation": {
      label: "Leaving a tree unbalanced",
      say: "It looks as if you did not rotate. After each insertion, compare the heights of the two sides at every node above the new key.",
      run: (keys) => run(keys, (state) => ({ state })),
    },
    "single-rotation": {
      label: "One rotation where two are needed",
      say: "It looks as if you rotated once where the path to the new key bends. A bend takes two rotations: first at the child, then at the unbalanced node.",
      run: (keys) => run(keys, (tree, path) => rebalance(tree, path, undefined, false)),
    },
    "rotated-too-high": {
      label: "Rotating above the lowest unbalanced node",
      say: "It looks as if you rotated at the highest unbalanced node. Rotate at the lowest, and those above it are mended too.",
      run: (keys) => run(keys, (tree, path) => rebalance(tree, path, unbalanced(tree, path)[0])),
    },
  },
  example: (random) => ({ input: someKeys(random, 7).join(" ") }),
};
