// A binary search tree, written in level order or with brackets: 4(2(1,3),6(,7)).
import { brief, grouped } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import type { Column, Form } from "../trace.js";
import { row, slotText, type Row } from "./row.js";
import { Misfit, type Shape } from "./shape.js";
import { completeTree, inserted, isSearchTree, leaf, levelOrder, nodesOf } from "./tree-nodes.js";
import { SIDES, subtreeAt, type Tree } from "./tree-nodes.js";
import { treePicture } from "./tree-picture.js";

const MOST_NODES = 1_000;

export const tree: Shape<Tree> = {
  example: "4 2 6 1 3 7",
  advice: "Read each level from left to right, or use brackets: 4(2(1,3),6(,7)).",
  hasLevels: true,

  parse(text, column, form) {
    if (hasBrackets(text)) return fromBrackets(text, column, form);
    if (/^[\s/\\|]+$/.test(text)) throw new Misfit("a drawing of a tree cannot be read");
    const slots = slotsIn(text.replace(/[/|]/g, " "), column, form);
    const keys = slots.filter((key) => key !== null);
    if (keys.length === slots.length || keys.length === 0) return fromLevelOrder(keys);
    // Some books mark each missing child, and some every empty place in a level.
    const fitting = [fromChildren(slots), completeTree(slots)].find(
      (one) => isSearchTree(one) && nodesOf(one).length === keys.length,
    );
    if (!fitting) throw new Misfit("these gaps fit no search tree, so leave them out");
    return fitting;
  },

  print: (state, column) =>
    isPlain(state) ? row.print(levelOrder(state), column) : withBrackets(state, column),

  difference(theirs, right) {
    // A mistake may build any tree, and a list cannot tell that from another of its level order.
    const isListed = String(levelOrder(theirs)) === String(levelOrder(right)) && isPlain(theirs);
    if (isListed && !isSearchTree(right)) return undefined;
    const pairs: [Tree, Tree, string][] = [[theirs, right, "at the root"]];
    for (const [has, wanted, place] of pairs) {
      if (has?.key !== wanted?.key) {
        // Such a list may stand for several trees, so it is not told what lies under what.
        if (isPlain(theirs) && !isSearchTree(theirs)) return listDifference(theirs, right);
        const [was, should] = [has, wanted].map((node) => (node ? brief(node.key) : "nothing"));
        return `${place}: you have ${was}, but there should be ${should}`;
      }
      for (const side of has && wanted ? SIDES : [])
        pairs.push([has![side], wanted![side], `on the ${side} of ${brief(has!.key)}`]);
    }
  },

  toJson: levelOrder,

  draw: (state, before) =>
    treePicture(state, ({ node, path }) =>
      before === undefined || subtreeAt(before, path)?.key === node!.key ? "plain" : "active",
    ),
};

function listDifference(theirs: Tree, right: Tree): string {
  const column = { name: "", shape: "row", labels: [] };
  return row.difference(levelOrder(theirs), levelOrder(right), column)!;
}

/** Only one search tree has a given level order. If none has, the levels are filled in turn. */
export function fromLevelOrder(keys: Value[]): Tree {
  const searched = keys.reduce(inserted, null);
  return String(levelOrder(searched)) === String(keys) ? searched : completeTree(keys);
}

/** Is it the tree that its level order stands for? */
function isPlain(state: Tree): boolean {
  const sidesOf = (one: Tree): string =>
    String(nodesOf(one).map(({ left, right }) => [!left, !right]));
  return sidesOf(fromLevelOrder(levelOrder(state))) === sidesOf(state);
}

/** The root, and then two slots for each node. */
function fromChildren(slots: Row): Tree {
  const [root, ...children] = slots.map((key) => (key === null ? null : leaf(key)));
  const parents = root ? [root] : [];
  for (const parent of parents) {
    for (const side of SIDES) {
      parent[side] = children.shift() ?? null;
      if (parent[side]) parents.push(parent[side]);
    }
  }
  return root;
}

function slotsIn(text: string, column: Column, form: Form): Row {
  const slots = row.parse(text, { ...column, gap: "_" }, form);
  requireFew(slots.length);
  return slots;
}

function requireFew(count: number): void {
  if (count > MOST_NODES) throw new Misfit(`a tree has at most ${grouped(MOST_NODES)} nodes`);
}

export function hasBrackets(text: string): boolean {
  return /[\p{L}\d_]"?\s*[([{]/u.test(text.replace(/"[^"]*"/g, "_"));
}

/** Both 2(1,3) and 2(1)(3). */
export function fromBrackets(text: string, column: Column, form: Form): Tree {
  const plain = text.replace(/\)\s*\(/g, ",").replace(/[.;]\s*$/, "");
  const tokens = plain.match(/"[^"]*"|[(),]|[^\s(),]+/g) ?? [];
  requireFew(tokens.length / 4);
  let at = 0;
  const expect = (token: string): void => {
    if (tokens[at++] !== token)
      throw new Misfit("each pair of brackets holds two children, as in 2(1,3), 2(1,) or 2(,3)");
  };
  const subtree = (): Tree => {
    if (/^[(),]$/.test(tokens[at] ?? ")")) return null;
    const [key = null, ...more] = slotsIn(tokens[at++], column, form);
    if (more.length > 0) throw new Misfit("a node holds one key");
    if (tokens[at] !== "(") return key === null ? null : leaf(key);
    if (key === null) throw new Misfit("an empty place cannot have children");
    expect("(");
    const left = subtree();
    expect(",");
    const right = subtree();
    expect(")");
    return { key, left, right };
  };
  const whole = subtree();
  if (at < tokens.length) throw new Misfit("something is left over after the tree's last bracket");
  return whole;
}

function withBrackets(state: Tree, column: Column): string {
  if (!state) return "";
  const children = SIDES.map((side) => withBrackets(state[side], column));
  return slotText(state.key, column) + (state.left || state.right ? `(${children})` : "");
}
