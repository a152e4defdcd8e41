import type { Definition } from "../defined/examine.js";

/** Insertion sort's passes, if a key moves at most `reach` places. */
function passesOf(values: number[], reach: number = Infinity): number[][] {
  const a = [...values];
  return values.slice(1).map((key, before) => {
    let j = before + 1;
    for (; j > 0 && before + 1 - j < reach && a[j - 1] > key; j--) a[j] = a[j - 1];
    a[j] = key;
    return [...a];
  });
}

export const insertionPasses: Definition = {
  id: "insertion-passes",
  title: "Insertion sort's passes",
  inputs: [
    [[7]],
    [[2, 1]],
    [[3, 1, 2]],
    [[1, 2, 3]],
    [[4, 3, 2, 1]],
    [[5, 0, 5, -2, 0]],
    [[31, 9, 100, 26, 41, 8, 58]],
  ],
  solution: (values: number[]) => passesOf(values),
  mistakes: {
    "one-array": {
      like: (values: number[]) => passesOf(values).map((_, __, all) => all.at(-1)),
      say: "Every row is the same array, so each shows how it ended up. Push a copy: a.slice().",
    },
    "one-place-only": {
      like: (values: number[]) => passesOf(values, 1),
      say: "Each key moves only one place. Keep it moving while the key before it is larger.",
    },
    "extra-pass": {
      like: (values: number[]) => [values, ...passesOf(values)],
      say: "The starting array is not a pass. The first key to insert is at index 1.",
    },
  },
};

const ascending = (values: number[]): number[] => values.sort((a, b) => a - b);

export const mergeRuns: Definition = {
  id: "merge",
  title: "Merge two sorted arrays",
  inputs: [
    "; ",
    "1; ",
    "; 2",
    "1; 2",
    "2; 1",
    "4; 4",
    "1 4 9; 2 3",
    "-3 0 0 7; 0 8 8 10",
    "20 30 100; 5 9 25 26 200 300",
  ].map((pair) => pair.split(";").map((run) => (run.match(/\S+/g) ?? []).map(Number))),
  solution: (left: number[], right: number[]) => ascending([...left, ...right]),
  mistakes: {
    "lost-the-rest": {
      like([...left]: number[], [...right]: number[]) {
        const merged = [];
        while (left.length > 0 && right.length > 0)
          merged.push(left[0] <= right[0] ? left.shift() : right.shift());
        return merged;
      },
      say: "When one array runs out, the other still has keys. Copy them too.",
    },
    joined: {
      like: (left: number[], right: number[]) => [...left, ...right],
      say: "That puts one array after the other. Take the smaller front key each time.",
    },
  },
};
