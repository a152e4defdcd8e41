// Prim's and Kruskal's algorithms both take the lightest edge that they may. Only "may" differs.
import { InputError } from "../../errors.js";
import { compareVertices, edgeBetween, edgeText, endsOf, sumOf } from "../../input/graph.js";
import type { Edge, Graph } from "../../input/graph.js";
import { readGraph } from "../../input/read-graph.js";
import type { Value } from "../../input/value.js";
import type { Move, Posing } from "../../trace/algorithm.js";
import type { Ends } from "../../trace/shapes/graph.js";
import { cheapest, few, posedInOrder, weighted } from "./graph-question.js";

/** The edges that may be taken after these. */
export type Allowed = (taken: Ends[]) => Edge[];

export const WEIGHTED_GRAPH = {
  name: "graph",
  description: 'weighted edges, as in "A-B 3, A-C 4"',
  example: "A-B 4, A-C 6, B-C 5, B-D 9, C-E 8, D-E 2, D-F 1, E-F 3",
};

export function readUndirected(text: string, notes: string[]): Graph {
  const graph = weighted(readGraph(text, notes, "undirected"));
  const arrow = graph.edges.find(({ isDirected }) => isDirected);
  if (!arrow) return graph;
  const plain = edgeText({ ...arrow, isDirected: false });
  throw new InputError(`A spanning tree needs undirected edges. Write "${plain}" with no arrow.`);
}

/** The edges with one end in the tree that has grown from `start`. */
export function leavingTree(graph: Graph, start: Value): Allowed {
  return (taken) => {
    const tree = new Set([start, ...taken.flat()]);
    return graph.edges.filter(({ from, to }) => tree.has(from) !== tree.has(to));
  };
}

/** The edges that close no cycle. */
export function joiningTrees(graph: Graph): Allowed {
  return (taken) => {
    const rootOf = rootsAfter(taken);
    return graph.edges.filter(({ from, to }) => rootOf(from) !== rootOf(to));
  };
}

export function untaken({ edges }: Graph, taken: Ends[]): Edge[] {
  const names = new Set(taken.map(String));
  return edges.filter((edge) => !names.has(String(endsOf(edge))));
}

/** A move for each of the lightest edges, in sorted order. */
export function choices(graph: Graph, allowed: Allowed, taken: Ends[]): Move<Ends[]>[] {
  return cheapest(allowed(taken), ({ weight }) => weight!)
    .map(endsOf)
    .sort((a, b) => compareVertices(a[0], b[0]) || compareVertices(a[1], b[1]))
    .map((ends) => {
      const state = [...taken, ends];
      const total = sumOf(...state.map((one) => edgeBetween(graph, one)?.weight ?? 0));
      return { state, also: { total } };
    });
}

export function* growing(
  graph: Graph,
  allowed: Allowed,
  reason: (taken: Ends[], weight: number) => string = () => "",
): Generator<Move<Ends[]>> {
  for (let taken: Ends[] = []; taken.length < graph.vertices.length - 1;) {
    const [move, ...ties] = choices(graph, allowed, taken);
    if (!move) return;
    const [name, ...others] = [move, ...ties].map(({ state }) => state.at(-1)!.join("-"));
    const weight = edgeBetween(graph, move.state.at(-1)!)!.weight!;
    const tie = others.length > 0 ? ` ${few(others)} would do as well.` : "";
    yield { ...move, why: `${name}, of weight ${weight}, ${reason(taken, weight)}${tie}` };
    taken = move.state;
  }
}

export function posedAsTree(graph: Graph, given: string): Posing<Ends[]> {
  const rule = `${given} The order of the edges counts, and a tie may go either way.`;
  return {
    ...posedInOrder(graph, "edges", rule, "List the edges in the order they are taken."),
    startAlso: { total: 0 },
    extras: [{ name: "total", shape: "result", labels: ["total weight"] }],
    describe({ before, claim }) {
      const ends = claim?.column === "state" && (claim.value as Ends[]).at(-1);
      if (!ends) return undefined;
      const [name, rootOf] = [ends.join("-"), rootsAfter(before.state as Ends[])];
      const edge = edgeBetween(graph, ends);
      if (!edge) return { message: `The graph has no edge ${name}.` };
      if (rootOf(ends[0]) !== rootOf(ends[1])) return { message: `${name} weighs ${edge.weight}.` };
      return { mistake: "closes-cycle", message: `${name} closes a cycle.` };
    },
  };
}

export const CLOSES_CYCLE = {
  label: "Taking an edge that closes a cycle",
  heading: "Common mistakes",
  say: "That edge closes a cycle. Pass over an edge whose ends are already connected.",
};

function rootsAfter(taken: Ends[]): (vertex: Value) => Value {
  const parents = new Map<Value, Value>();
  const rootOf = (vertex: Value): Value =>
    parents.has(vertex) ? rootOf(parents.get(vertex)!) : vertex;
  for (const [a, b] of taken) if (rootOf(a) !== rootOf(b)) parents.set(rootOf(a), rootOf(b));
  return rootOf;
}
