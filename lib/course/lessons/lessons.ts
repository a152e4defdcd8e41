import { topicFrom } from "../../topics/from-algorithm.js";
import type { Topic } from "../../topics/topic.js";
import { avl } from "../../topics/traces/avl.js";
import { bfs } from "../../topics/traces/bfs.js";
import { binarySearch } from "../../topics/traces/binary-search.js";
import { bst } from "../../topics/traces/bst.js";
import { bubbleSort } from "../../topics/traces/bubble-sort.js";
import { circularQueue } from "../../topics/traces/circular-queue.js";
import { dfs } from "../../topics/traces/dfs.js";
import { dijkstra } from "../../topics/traces/dijkstra.js";
import { evalPostfix } from "../../topics/traces/eval-postfix.js";
import { hash } from "../../topics/traces/hash.js";
import { heap } from "../../topics/traces/heap.js";
import { heapify } from "../../topics/traces/heapify.js";
import { heapsort } from "../../topics/traces/heapsort.js";
import { insertionSort } from "../../topics/traces/insertion-sort.js";
import { kruskal } from "../../topics/traces/kruskal.js";
import { withLookalikes } from "../../topics/traces/lookalikes.js";
import { mergesort } from "../../topics/traces/mergesort.js";
import { prim } from "../../topics/traces/prim.js";
import { quicksort } from "../../topics/traces/quicksort.js";
import { selectionSort } from "../../topics/traces/selection-sort.js";
import { shellsort } from "../../topics/traces/shellsort.js";
import { toPostfix } from "../../topics/traces/to-postfix.js";
import { topological } from "../../topics/traces/topological.js";
import { traversals } from "../../topics/traces/traversals.js";
import { unionFind } from "../../topics/traces/union-find.js";
import type { Algorithm } from "../../trace/algorithm.js";
import type { Definition } from "../defined/examine.js";
import { graphHops, shortestDistances } from "./graph-exercises.js";
import { linearProbing, postfixValue } from "./hashing-exercises.js";
import { insertionPasses, mergeRuns } from "./sorting-exercises.js";
import { insertKey, removeLeast } from "./tree-exercises.js";

/** A lesson of the course's second part. */
interface Lesson {
  /** Its file name, without `.ipynb`. */
  notebook: string;
  /** Each becomes a topic, and is taught under this heading. */
  topics: [algorithm: Algorithm, heading: string][];
  /** What `check` marks in its cells. Each is run only when it is first checked. */
  exercises: Definition[];
}

export const lessons: Lesson[] = [
  {
    notebook: "08-simple-sorts",
    topics: [
      [withLookalikes(insertionSort, [selectionSort, bubbleSort]), "Insertion sort"],
      [withLookalikes(selectionSort, [insertionSort, bubbleSort]), "Selection sort"],
      [withLookalikes(bubbleSort, [insertionSort, selectionSort]), "Bubble sort"],
      [shellsort, "Shellsort"],
    ],
    exercises: [insertionPasses],
  },
  {
    notebook: "09-merge-sort-and-quicksort",
    topics: [
      [mergesort, "Merge sort"],
      [quicksort, "Quicksort"],
      [binarySearch, "Binary search"],
    ],
    exercises: [mergeRuns],
  },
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
  {
    notebook: "12-hashing",
    topics: [[hash, "Linear probing"]],
    exercises: [linearProbing],
  },
  {
    notebook: "13-more-stacks-and-queues",
    topics: [
      [evalPostfix, "Evaluating postfix"],
      [toPostfix, "From infix to postfix"],
      [circularQueue, "A circular queue"],
    ],
    exercises: [postfixValue],
  },
  {
    notebook: "14-searching-a-graph",
    topics: [
      [bfs, "Breadth first"],
      [dfs, "Depth first"],
      [topological, "Topological order"],
    ],
    exercises: [graphHops],
  },
  {
    notebook: "15-shortest-paths-and-spanning-trees",
    topics: [
      [dijkstra, "Dijkstra's algorithm"],
      [prim, "Prim's algorithm"],
      [kruskal, "Kruskal's algorithm"],
      [unionFind, "Union-find"],
    ],
    exercises: [shortestDistances],
  },
];

export const lessonTopics: Topic[] = lessons.flatMap(({ notebook, topics }) =>
  topics.map(([algorithm, heading]): Topic => {
    const topic = topicFrom(algorithm) as Topic;
    const mistakes = Object.entries(algorithm.mistakes ?? {}).map(([name, mistake]) => [
      name,
      { label: mistake.label ?? name, heading: mistake.heading ?? heading },
    ]);
    const kind = { label: algorithm.title, heading, questions: topic.practice };
    const revision = {
      notebook,
      kinds: { [topic.name]: kind },
      mistakes: Object.fromEntries(mistakes),
    };
    return { ...topic, revision };
  }),
);
