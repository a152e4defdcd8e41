// Binary trees as plain data. No function here changes a tree that it is given.
import type { Value } from "../../input/value.js";

export interface TreeNode {
  key: Value;
  left: Tree;
  right: Tree;
}

export type Tree = TreeNode | null;
export type Side = "left" | "right";
/** The turns that lead from the root to a place. */
export type Path = Side[];

export const SIDES: Side[] = ["left", "right"];

export function leaf(key: Value): TreeNode {
  return { key, left: null, right: null };
}

export function preorder(tree: Tree): Value[] {
  return tree ? [tree.key, ...preorder(tree.left), ...preorder(tree.right)] : [];
}

export function inorder(tree: Tree): Value[] {
  return tree ? [...inorder(tree.left), tree.key, ...inorder(tree.right)] : [];
}

export function postorder(tree: Tree): Value[] {
  return tree ? [...postorder(tree.left), ...postorder(tree.right), tree.key] : [];
}

export function levelOrder(tree: Tree): Value[] {
  return nodesOf(tree).map(({ key }) => key);
}

/** In level order. */
export function nodesOf(tree: Tree): TreeNode[] {
  const nodes = tree ? [tree] : [];
  for (const { left, right } of nodes) nodes.push(...[left, right].filter((child) => !!child));
  return nodes;
}

/** In edges, so an empty tree's is -1. */
export function height(tree: Tree): number {
  return tree ? 1 + Math.max(height(tree.left), height(tree.right)) : -1;
}

/** The tree of a heap's array: the children of i are at 2i + 1 and 2i + 2. */
export function completeTree(keys: readonly (Value | null)[], i: number = 0): Tree {
  const key = keys[i] ?? null;
  if (key === null) return null;
  return { key, left: completeTree(keys, 2 * i + 1), right: completeTree(keys, 2 * i + 2) };
}

export function isSearchTree(tree: Tree): boolean {
  return inorder(tree).every((key, i, keys) => i === 0 || keys[i - 1] < key);
}

/** Where a search finds the key, or falls off the tree. */
export function pathTo(tree: Tree, key: Value): Path {
  const path: Path = [];
  for (let node = tree; node && node.key !== key; node = node[path.at(-1)!])
    path.push(key < node.key ? "left" : "right");
  return path;
}

export function subtreeAt(tree: Tree, path: Path): Tree {
  return path.reduce((node, side) => node?.[side] ?? null, tree);
}

export function withSubtree(tree: Tree, [side, ...rest]: Path, subtree: Tree): Tree {
  return side ? { ...tree!, [side]: withSubtree(tree![side], rest, subtree) } : subtree;
}

/** A search tree's insertion. A key that is there already changes nothing. */
export function inserted(tree: Tree, key: Value): Tree {
  if (!tree || tree.key === key) return tree ?? leaf(key);
  const { left, right } = tree;
  return key < tree.key
    ? { key: tree.key, left: inserted(left, key), right }
    : { key: tree.key, left, right: inserted(right, key) };
}

/** The child on this side rises over its parent, and hands its inner subtree across. */
export function rotated(parent: TreeNode, side: Side): TreeNode {
  const child = parent[side]!;
  const other = side === "left" ? "right" : "left";
  return { ...child, [other]: { ...parent, [side]: child[other] } };
}
