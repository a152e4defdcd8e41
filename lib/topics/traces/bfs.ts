import { compareVertices } from "../../input/graph.js";
import type { Value } from "../../input/value.js";
import type { Algorithm } from "../../trace/algorithm.js";
import { neighbours, type Rooted } from "./graph-question.js";
import { breadthFirst, depthFirst, goingOn, searchQuestion } from "./graph-search.js";

export const bfs: Algorithm<Rooted, Value[]> = {
  name: "bfs",
  title: "Breadth-first search",
  ...searchQuestion("breadth first"),
  run: breadthFirst,
  next: goingOn(0),
  mistakes: {
    "depth-for-breadth": {
      label: "Going deep in a breadth-first search",
      heading: "Common mistakes",
      say: "It looks as if you searched depth first. Visit every neighbour of a vertex before any of theirs.",
      run: depthFirst,
    },
    "sorted-level": {
      label: "Sorting a whole level",
      heading: "Common mistakes",
      say: "It looks as if you sorted each level. Vertices leave the queue in the order they joined it.",
      *run({ graph, start }) {
        const visited: Value[] = [];
        for (let level = [start]; level.length > 0;) {
          for (const vertex of level) {
            visited.push(vertex);
            yield { state: visited };
          }
          const found = new Set(level.flatMap((vertex) => neighbours(graph, vertex)));
          level = [...found].filter((next) => !visited.includes(next)).sort(compareVertices);
        }
      },
    },
  },
};
