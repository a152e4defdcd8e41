import { quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { readClauses } from "../../input/key-operations.js";
import type { Value } from "../../input/value.js";
import type { Algorithm, Move, Rules } from "../../trace/algorithm.js";
import { completeTree, inserted, levelOrder, pathTo } from "../../trace/shapes/tree-nodes.js";
import { subtreeAt, withSubtree, type Tree } from "../../trace/shapes/tree-nodes.js";
import { someKeys } from "./array-sort.js";
import { ask, askOf, MOST_NODES, placeOf, REPEATS, treeQuestion } from "./tree-question.js";

interface Operation {
  verb: "insert" | "delete";
  key: Value;
}

function apply(tree: Tree, { verb, key }: Operation, rules: Rules): Move<Tree> {
  if (verb === "insert") return { state: inserted(tree, key), why: placeOf(tree, key) };
  const path = pathTo(tree, key);
  const node = subtreeAt(tree, path);
  if (!node) return { state: tree, why: `${key} is not in the tree, so nothing changes.` };
  if (!node.left || !node.right) {
    const child = node.left ?? node.right;
    const why = child
      ? `has one child, ${child.key}, which takes its place`
      : "is a leaf, and goes";
    return { state: withSubtree(tree, path, child), why: `${key} ${why}.` };
  }
  const side = rules.replace === "successor" ? "right" : "left";
  const inward = side === "right" ? "left" : "right";
  let heir = node[side]!;
  while (heir[inward]) heir = heir[inward];
  const rest = apply(node[side], { verb, key: heir.key }, rules).state;
  const child = heir[side] ? ` Its child ${heir[side].key} moves up.` : "";
  return {
    state: withSubtree(tree, path, { ...node, key: heir.key, [side]: rest }),
    why: `${key} has two children, so its ${rules.replace}, ${heir.key}, takes its place.${child}`,
  };
}

function* run(operations: Operation[], rules: Rules, step = apply): Iterable<Move<Tree>> {
  let tree: Tree = null;
  for (const operation of operations) {
    const move = step(tree, operation, rules);
    tree = move.state;
    yield { ...move, name: nameOf(operation) };
  }
}

const fillLevels: typeof apply = (tree, { verb, key }) => {
  const others = levelOrder(tree).filter((one) => one !== key);
  return { state: completeTree(verb === "insert" ? [...others, key] : others) };
};

/** The node that takes the deleted one's place loses what hung under it. */
const loseChild: typeof apply = (tree, operation, rules) => {
  const path = pathTo(tree, operation.key);
  const node = subtreeAt(tree, path);
  const move = apply(tree, operation, rules);
  if (operation.verb === "insert" || !node?.left || !node.right) return move;
  const heirPath = pathTo(tree, subtreeAt(move.state, path)!.key);
  return { state: withSubtree(move.state, heirPath, null) };
};

export const bst: Algorithm<Operation[], Tree> = {
  name: "bst",
  title: "A binary search tree",
  input: {
    name: "operations",
    description: 'a key is inserted, and "delete K" deletes one',
    example: '"5 2 8 6 7, delete 5"',
  },
  conventions: {
    replace: {
      about: "what replaces a deleted node that has two children",
      choices: {
        successor: "A deleted node with two children is replaced by the next greater key.",
        predecessor: "A deleted node with two children is replaced by the next smaller key.",
      },
    },
  },
  settings: [ask],
  read(typed, rules, notes) {
    askOf(rules);
    return readClauses(typed, notes, MOST_NODES).flatMap(({ removal, keys }) => {
      if (removal && (keys.length === 0 || /(?:min|max|root)$/i.test(removal)))
        throw new InputError(`${quoted(removal)} does not name a key. Write it as "delete 5".`);
      if (removal && keys.length > 1)
        notes.push(`Only ${quoted(keys[0])} is deleted there. A key with no "delete" is inserted.`);
      return keys.map((key, i): Operation => ({ verb: removal && !i ? "delete" : "insert", key }));
    });
  },
  pose: (operations, rules) => ({
    ...treeQuestion(
      operations.map(({ key }) => key),
      `Start with an empty binary search tree, and ${operations.map(nameOf).join(", ")}. ${REPEATS}`,
      rules,
    ),
    unit: "Operation",
    task: "Show the tree after each operation, in level order.",
  }),
  run,
  next: ({ state }, step, operations, rules) => [apply(state, operations[step - 1], rules)],
  mistakes: {
    "level-by-level": {
      label: "Filling a search tree level by level",
      heading: "Common mistakes",
      say: "It looks as if you filled each level in turn, as for a heap. Each key goes down from the root: left if it is less, and right if it is greater.",
      run: (operations, rules) => run(operations, rules, fillLevels),
    },
    "lost-child": {
      label: "Losing the replacement's child",
      heading: "Deleting a key",
      say: "It looks as if you lost the child of the key that moved up. That child takes the key's old place.",
      run: (operations, rules) => run(operations, rules, loseChild),
    },
  },
  example(random) {
    const keys = someKeys(random, 8);
    return { input: `${keys.join(" ")}, delete ${keys[random.integer(0, 1)]}` };
  },
};

function nameOf({ verb, key }: Operation): string {
  return `${verb} ${key}`;
}
