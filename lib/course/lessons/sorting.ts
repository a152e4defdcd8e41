import { binarySearch } from "../../topics/traces/binary-search.js";
import { bubbleSort } from "../../topics/traces/bubble-sort.js";
import { insertionSort } from "../../topics/traces/insertion-sort.js";
import { withLookalikes } from "../../topics/traces/lookalikes.js";
import { mergesort } from "../../topics/traces/mergesort.js";
import { quicksort } from "../../topics/traces/quicksort.js";
import { selectionSort } from "../../topics/traces/selection-sort.js";
import { shellsort } from "../../topics/traces/shellsort.js";
import type { Lesson } from "./lesson.js";
import { insertionPasses, mergeRuns } from "./sorting-exercises.js";

export const sorting: Lesson[] = [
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
];
