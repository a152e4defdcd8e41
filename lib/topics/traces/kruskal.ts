import { edgeBetween, endsOf, reachable, type Graph } from "../../input/graph.js";
import type { Algorithm } from "../../trace/algorithm.js";
import type { Ends } from "../../trace/shapes/graph.js";
import { few, randomGraph } from "./graph-question.js";
import { choices, CLOSES_CYCLE, growing, joiningTrees, leavingTree } from "./spanning-tree.js";
import { posedAsTree, readUndirected, untaken, WEIGHTED_GRAPH } from "./spanning-tree.js";

export const kruskal: Algorithm<Graph, Ends[]> = {
  name: "kruskal",
  title: "Spanning tree by Kruskal's algorithm",
  input: WEIGHTED_GRAPH,

  read(text, _, notes) {
    const graph = readUndirected(text, notes);
    if (reachable(graph, graph.vertices[0]).size < graph.vertices.length)
      notes.push("The graph is not connected, so the answer is a tree for each of its parts.");
    return graph;
  },

  pose: (graph) => posedAsTree(graph, "Run Kruskal's algorithm."),

  run: (graph) =>
    growing(graph, joiningTrees(graph), (taken, weight) => {
      const last = taken.length > 0 ? edgeBetween(graph, taken.at(-1)!)!.weight! : -Infinity;
      const passed = untaken(graph, taken)
        .filter((edge) => edge.weight! >= last && edge.weight! < weight)
        .map((edge) => endsOf(edge).join("-"));
      const cycles = passed.length > 0 ? ` ${few(passed)} would close a cycle.` : "";
      return `is the lightest edge that joins two trees.${cycles}`;
    }),

  next: ({ state }, _, graph) => choices(graph, joiningTrees(graph), state),

  mistakes: {
    "closes-cycle": {
      ...CLOSES_CYCLE,
      run: (graph) => growing(graph, (taken) => untaken(graph, taken)),
    },
    "prim-for-kruskal": {
      label: "Growing only one tree",
      heading: "Common mistakes",
      say: "It looks as if you grew one tree, as Prim's algorithm does. Kruskal's takes the lightest edge wherever it is.",
      run: (graph) =>
        growing(graph, (taken) =>
          taken.length === 0 ? graph.edges : leavingTree(graph, taken[0][0])(taken),
        ),
    },
    "both-ends-used": {
      label: "Passing over an edge between two trees",
      heading: "Common mistakes",
      say: "It looks as if you passed over an edge because both ends were in use. It closes a cycle only if they are in the same tree.",
      run: (graph) =>
        growing(graph, (taken) => {
          const used = new Set(taken.flat());
          return graph.edges.filter(({ from, to }) => !used.has(from) || !used.has(to));
        }),
    },
  },

  example: (random) => ({ input: randomGraph(random, 7, true) }),
};
