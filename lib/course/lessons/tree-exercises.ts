import { once, orderOf, sink, sinkLeftFirst, type Sift } from "../../topics/traces/sift.js";
import { inserted, leaf, pathTo, subtreeAt } from "../../trace/shapes/tree-nodes.js";
import { withSubtree, type Tree } from "../../trace/shapes/tree-nodes.js";
import type { Definition } from "../defined/examine.js";

function removing(down: Sift): (heap: number[]) => number[] {
  return (heap) => {
    const rest = heap.slice(0, -1);
    if (rest.length > 0) rest[0] = heap.at(-1)!;
    Array.from(down(rest, 0, rest.length, orderOf({ kind: "min" })));
    return rest;
  };
}

// No key comes twice, so it does not matter which way an attempt breaks a tie.
const heaps = [
  [4],
  [2, 7],
  [1, 3, 5],
  [1, 5, 3],
  [1, 5, 3, 8],
  [1, 2, 6, 4, 9],
  [-5, 0, -2, 3, 1, 7],
  [1, 2, 3, 8, 9, 5, 4],
  [10, 30, 20, 40, 50, 25, 22, 90],
  [1, 2, 20, 6, 3, 21, 22, 7, 8, 5, 4, 23],
];

export const removeLeast: Definition = {
  id: "heap-remove",
  title: "Removing from a heap",
  inputs: heaps.map((heap) => [heap]),
  solution: removing(sink),
  mistakes: {
    "one-swap": {
      like: removing(once(sink)),
      say: "The key sinks one level and stops. Keep going while a child is less than it.",
    },
    "wrong-child": {
      like: removing(sinkLeftFirst),
      say: "Compare the two children first, and swap with the lesser one.",
    },
    shifted: {
      like: (heap: number[]) => heap.slice(1),
      say: "Shifting the array gives every key a new parent. Move the last key to the root instead.",
    },
  },
};

const insertions: [keys: number[], key: number][] = [
  [[], 5],
  [[5], 2],
  [[5], 8],
  [[5], 5],
  [[5, 2], 3],
  [[0, 10], 9],
  [[5, 2, 8], 8],
  [[5, 2, 8, 6], 7],
  [[4, 2, 6, 1, 3], -1],
];

export const insertKey: Definition = {
  id: "bst-insert",
  title: "Inserting into a search tree",
  inputs: insertions.map(([keys, key]) => [keys.reduce<Tree>(inserted, null), key]),
  solution: inserted,
  mistakes: {
    "never-linked": {
      like: (tree: Tree, key: number) => tree ?? leaf(key),
      say: "The new node is never joined to the tree. Store what the recursive call returns in left or right.",
    },
    "returns-subtree": {
      like: (tree: Tree, key: number) => subtreeAt(tree, pathTo(tree, key)) ?? leaf(key),
      say: "That is only the node at the bottom. Return the root of the whole tree.",
    },
    "repeated-key": {
      like: (tree: Tree, key: number) => withSubtree(tree, pathTo(tree, key + 0.5), leaf(key)),
      say: "A key that is in the tree already should change nothing.",
    },
  },
};
