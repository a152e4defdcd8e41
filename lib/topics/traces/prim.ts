import type { Algorithm } from "../../trace/algorithm.js";
import type { Ends } from "../../trace/shapes/graph.js";
import { FROM, randomGraph, rooted, type Rooted } from "./graph-question.js";
import { choices, CLOSES_CYCLE, growing, joiningTrees, leavingTree } from "./spanning-tree.js";
import { posedAsTree, readUndirected, untaken, WEIGHTED_GRAPH } from "./spanning-tree.js";

export const prim: Algorithm<Rooted, Ends[]> = {
  name: "prim",
  title: "Spanning tree by Prim's algorithm",
  input: WEIGHTED_GRAPH,
  settings: [FROM],
  read: (text, { from }, notes) => rooted(readUndirected(text, notes), from, notes),
  pose: ({ graph, start }) => posedAsTree(graph, `Run Prim's algorithm from ${start}.`),
  run: ({ graph, start }) =>
    growing(graph, leavingTree(graph, start), () => "is the lightest edge that leaves the tree."),
  next: ({ state }, _, { graph, start }) => choices(graph, leavingTree(graph, start), state),

  mistakes: {
    "kruskal-for-prim": {
      label: "Taking an edge away from the tree",
      heading: "Common mistakes",
      say: "It looks as if you took the lightest edge anywhere, as Kruskal's algorithm does. Prim's takes only an edge that leaves its one tree.",
      run: ({ graph }) => growing(graph, joiningTrees(graph)),
    },
    "newest-vertex-only": {
      label: "Looking only at the newest vertex",
      heading: "Common mistakes",
      say: "It looks as if you went on from the newest vertex. Compare the edges that leave every vertex of the tree.",
      run: ({ graph, start }) =>
        growing(graph, (taken) => {
          const newest = [...new Set([start, ...taken.flat()])].at(-1);
          const leaving = leavingTree(graph, start)(taken);
          const onward = leaving.filter(({ from, to }) => from === newest || to === newest);
          return onward.length > 0 ? onward : leaving;
        }),
    },
    "closes-cycle": {
      ...CLOSES_CYCLE,
      run: ({ graph, start }) =>
        growing(graph, (taken) => {
          const tree = new Set([start, ...taken.flat()]);
          return untaken(graph, taken).filter(({ from, to }) => tree.has(from) || tree.has(to));
        }),
    },
  },

  example: (random) => ({ input: randomGraph(random, 7, true) }),
};
