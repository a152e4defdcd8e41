// What questions on search trees share, and `--ask`.
import { GAP, listed, quoted, shortened } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import type { Value } from "../../input/value.js";
import type { Posing, Rules } from "../../trace/algorithm.js";
import type { Derived } from "../../trace/derived.js";
import { height, inorder, pathTo, postorder } from "../../trace/shapes/tree-nodes.js";
import { preorder, subtreeAt, type Tree } from "../../trace/shapes/tree-nodes.js";
import type { Column } from "../../trace/trace.js";

export const MOST_NODES = 200;
export const REPEATS = "Inserting a key again changes nothing.";

const orders = { preorder, inorder, postorder };
const ASKS = [...Object.keys(orders), "height"];

export const ask = {
  name: "ask",
  value: ASKS.join("|"),
  description: "ask only this of the last tree",
};

export function treeQuestion(
  keys: Value[],
  given: string,
  rules: Rules,
): Omit<Posing<Tree>, "unit" | "task"> {
  return {
    keys,
    given: askOf(rules) === "height" ? `${given} Height is counted in edges.` : given,
    start: null,
    labelWords: ["traversal", "is", "edges"],
    column: { shape: "tree", labels: ["level order", "tree", "level-order"], growsByOne: true },
    derived: derivedBy(rules),
  };
}

/** Where an insertion puts the key, in words. */
export function placeOf(tree: Tree, key: Value): string {
  const path = pathTo(tree, key);
  if (subtreeAt(tree, path)) return `${key} is in the tree already, so nothing changes.`;
  const turns = path.map((side, i) => `${side} of ${subtreeAt(tree, path.slice(0, i))!.key}`);
  return tree ? `${key} goes ${shortened(turns, 8, GAP).join(", ")}.` : `${key} is the root.`;
}

export function orderColumn(order: string): Omit<Column, "name"> {
  const labels = ["order", "-order", " order"].map((end) => order.replace("order", end));
  return { shape: "row", labels };
}

export function askOf({ ask }: Rules): string | undefined {
  const name = ask?.toLowerCase().replace(/[-\s]/g, "");
  if (!name || ASKS.includes(name)) return name;
  throw new InputError(`--ask takes ${listed(ASKS, "or")}, not ${quoted(ask)}.`);
}

function derivedBy(rules: Rules): Derived<Tree> | undefined {
  const name = askOf(rules);
  if (!name) return undefined;
  if (name === "height") {
    const say =
      "That is right by a book that counts the nodes on the longest path. This question counts its edges.";
    return {
      column: { shape: "result", labels: ["height"], isNumeric: true },
      of: height,
      mistakes: [{ name: "other-convention", say, of: (tree) => height(tree) + 1 }],
    };
  }
  const others = Object.entries(orders).filter(([other]) => other !== name);
  return {
    column: orderColumn(name),
    of: orders[name as keyof typeof orders],
    mistakes: others.map(([other, of]) => ({
      name: "other-order",
      say: `That is the ${other} of the right tree, and the question asks for its ${name}.`,
      of,
    })),
  };
}
