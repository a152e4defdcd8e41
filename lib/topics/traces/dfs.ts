import type { Value } from "../../input/value.js";
import type { Algorithm, Move, Rules } from "../../trace/algorithm.js";
import { neighbours, type Rooted } from "./graph-question.js";
import { breadthFirst, depthFirst, goingOn, searchQuestion } from "./graph-search.js";

export const dfs: Algorithm<Rooted, Value[]> = {
  name: "dfs",
  title: "Depth-first search",
  ...searchQuestion("depth first, by recursion,"),
  run: depthFirst,
  next: goingOn(-1),
  mistakes: {
    "breadth-for-depth": {
      label: "Going wide in a depth-first search",
      heading: "Common mistakes",
      say: "It looks as if you searched breadth first. Follow one neighbour as far as it leads before you try the next.",
      run: breadthFirst,
    },
    "last-neighbour-first": {
      label: "Trying the last neighbour first",
      heading: "Common mistakes",
      say: "It looks as if you tried the last neighbour first, as a stack does when they are pushed in order. The recursive search tries the first.",
      run: (input, rules) => withStack(input, rules, false),
    },
    "marked-when-pushed": {
      label: "Marking a vertex before it is visited",
      heading: "Common mistakes",
      say: "It looks as if you passed over a neighbour because it was already waiting. A vertex is marked only when the search enters it.",
      run: (input, rules) => withStack(input, rules, true),
    },
  },
};

function* withStack(
  { graph, start }: Rooted,
  { order }: Rules,
  marksEarly: boolean,
): Generator<Move<Value[]>> {
  const [visited, stack]: Value[][] = [[], [start]];
  while (stack.length > 0) {
    const vertex = stack.pop()!;
    if (visited.includes(vertex)) continue;
    visited.push(vertex);
    yield { state: visited };
    const found = neighbours(graph, vertex, order);
    stack.push(...(marksEarly ? found.filter((next) => !stack.includes(next)).reverse() : found));
  }
}
