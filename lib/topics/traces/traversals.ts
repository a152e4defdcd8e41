import { quoted, spaced } from "../../document/wording.js";
import { InputError, naming } from "../../errors.js";
import { readKeys } from "../../input/keys.js";
import type { Value } from "../../input/value.js";
import type { Algorithm, Move } from "../../trace/algorithm.js";
import { inorder, inserted, levelOrder, postorder } from "../../trace/shapes/tree-nodes.js";
import { preorder, type Tree } from "../../trace/shapes/tree-nodes.js";
import { treePicture } from "../../trace/shapes/tree-picture.js";
import { MOST_NODES, orderColumn } from "./tree-question.js";

const orders = { preorder, postorder };
type Order = keyof typeof orders;

interface Input {
  tree: Tree;
  known: Order;
  wanted: Order;
}

/** The root is at one end of `other`, and it parts the inorder into the two subtrees. */
function rebuild(keys: Value[], other: Value[], known: Order): Tree {
  if (keys.length === 0) return null;
  const [key, rest] =
    known === "preorder" ? [other[0], other.slice(1)] : [other.at(-1)!, other.slice(0, -1)];
  const at = keys.indexOf(key);
  if (at < 0)
    throw new InputError(
      `These traversals fit no tree. By the inorder one subtree holds ${spaced(keys)}, but by the ${known} its root is ${quoted(key)}.`,
    );
  return {
    key,
    left: rebuild(keys.slice(0, at), rest.slice(0, at), known),
    right: rebuild(keys.slice(at + 1), rest.slice(at), known),
  };
}

function run({ tree, known, wanted }: Input): Move<Value[]>[] {
  const [left, right] = [tree!.left, tree!.right].map((side) => spaced(inorder(side)) || "nothing");
  const why = `The ${known} ${known === "preorder" ? "begins" : "ends"} with the root, ${tree!.key}. The inorder puts ${left} on its left, and ${right} on its right. Each side is rebuilt in the same way.`;
  return [{ state: orders[wanted](tree), why }];
}

export const traversals: Algorithm<Input, Value[]> = {
  name: "traversals",
  title: "A tree from two traversals",
  input: {
    name: "inorder",
    description: "the tree's keys in inorder",
    example: '"d b e a c" --preorder "a b d e c"',
  },
  settings: [
    { name: "preorder", value: "keys", description: "its preorder, to find the postorder" },
    { name: "postorder", value: "keys", description: "its postorder, to find the preorder" },
  ],
  read(text, rules, notes) {
    if (!rules.preorder === !rules.postorder)
      throw new InputError("Beside the inorder, give one of --preorder and --postorder.");
    const [known, wanted]: Order[] = rules.preorder
      ? ["preorder", "postorder"]
      : ["postorder", "preorder"];
    const keys = readOrder(text, notes);
    const other = naming(`--${known}`, () => readOrder(rules[known]!, notes));
    const odd = [...keys, ...other].find((key) => !keys.includes(key) || !other.includes(key));
    if (odd !== undefined)
      throw new InputError(`These traversals fit no tree: only one of them has ${quoted(odd)}.`);
    return { tree: rebuild(keys, other, known), known, wanted };
  },
  pose: ({ tree, known, wanted }) => ({
    unit: "Step",
    keys: inorder(tree),
    labelWords: ["traversal", "is"],
    given: `A binary tree has the inorder ${spaced(inorder(tree), MOST_NODES)} and the ${known} ${spaced(orders[known](tree), MOST_NODES)}.`,
    task: `Give its ${wanted}.`,
    start: [],
    column: { ...orderColumn(wanted), width: inorder(tree).length },
    lastIsEnough: true,
  }),
  run,
  draw: (_, before, { tree }) => (before ? treePicture(tree, () => "plain") : undefined),
  mistakes: {
    reversed: {
      label: "Reversing one traversal to get the other",
      say: "That is the given order backwards, which visits each right subtree before the left. In every order, left comes before right.",
      run: ({ tree, known }) => [{ state: orders[known](tree).reverse() }],
    },
    "by-levels": {
      label: "Reading a tree by levels",
      say: "That is the right tree, read level by level. Finish the whole left subtree before you begin the right.",
      run: ({ tree }) => [{ state: levelOrder(tree) }],
    },
  },
  example(random) {
    const tree = [random.integer(2, 4), ...random.shuffled([...Array(7).keys()])].reduce<Tree>(
      inserted,
      null,
    );
    const letters = random.shuffled([..."BCDEFGH"]);
    const spelt = (keys: Value[]): string => keys.map((i) => letters[Number(i)]).join(" ");
    const known = random.pick<Order>(["preorder", "postorder"]);
    return { input: letters.join(" "), options: { [known]: spelt(orders[known](tree)) } };
  },
};

/** Papers often run the letters together, as in DBEAC. */
function readOrder(text: string, notes: string[]): Value[] {
  const isRun = /^\s*\p{L}+\s*$/u.test(text);
  const keys = readKeys(isRun ? [...text].join(" ") : text, notes, MOST_NODES);
  const twice = keys.find((key, i) => keys.indexOf(key) < i);
  if (twice === undefined) return keys;
  throw new InputError(`${quoted(twice)} comes twice. Only distinct keys settle which tree it is.`);
}
