import { avl } from "../../topics/traces/avl.js";
import { bst } from "../../topics/traces/bst.js";
import { heap } from "../../topics/traces/heap.js";
import { heapify } from "../../topics/traces/heapify.js";
import { heapsort } from "../../topics/traces/heapsort.js";
import { traversals } from "../../topics/traces/traversals.js";
import { insertKey, removeLeast } from "./tree-exercises.js";
import type { Lesson } from "./lesson.js";

export const trees: Lesson[] = [
  {
    notebook: "10-heaps",
    topics: [
      [heap, "Inserting and removing"],
      [heapify, "Building a heap"],
      [heapsort, "Heapsort"],
    ],
    exercises: [removeLeast],
  },
  {
    notebook: "11-search-trees",
    topics: [
      [bst, "Inserting a key"],
      [avl, "AVL trees"],
      [traversals, "Traversals"],
    ],
    exercises: [insertKey],
  },
];
