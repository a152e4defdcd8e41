import { bfs } from "../../topics/traces/bfs.js";
import { dfs } from "../../topics/traces/dfs.js";
import { dijkstra } from "../../topics/traces/dijkstra.js";
import { kruskal } from "../../topics/traces/kruskal.js";
import { prim } from "../../topics/traces/prim.js";
import { topological } from "../../topics/traces/topological.js";
import { unionFind } from "../../topics/traces/union-find.js";
import { graphHops, shortestDistances } from "./graph-exercises.js";
import type { Lesson } from "./lesson.js";

export const graphs: Lesson[] = [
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
