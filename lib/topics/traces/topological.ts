import { InputError } from "../../errors.js";
import { edgeText, type Graph } from "../../input/graph.js";
import { readGraph } from "../../input/read-graph.js";
import type { Value } from "../../input/value.js";
import type { Algorithm, Move } from "../../trace/algorithm.js";
import { few, neighbours, posedInOrder, randomEdges } from "./graph-question.js";

export const topological: Algorithm<Graph, Value[]> = {
  name: "topological",
  title: "Topological sort",
  input: {
    name: "graph",
    description: 'directed edges, as in "A->B, A->C", or a list to a line, as in "A: B C"',
    example: "A->C, A->D, B->D, C->F, D->E, E->C",
  },

  read(text, _, notes) {
    const graph = readGraph(text, notes, "directed");
    const plain = graph.edges.find(({ isDirected }) => !isDirected);
    if (plain) {
      const arrow = edgeText({ ...plain, isDirected: true });
      throw new InputError(`The edge ${edgeText(plain)} needs a direction, as in "${arrow}".`);
    }
    const order = [...run(graph)].at(-1)?.state ?? [];
    if (order.length === graph.vertices.length) return graph;
    throw new InputError(
      `There is no topological order, because of the cycle ${cycleIn(graph, order)}.`,
    );
  },

  pose: (graph) => ({
    ...posedInOrder(
      graph,
      "vertices",
      "Any order in which every edge points forward is right.",
      "List the vertices in a topological order.",
    ),
    describe({ before, claim }) {
      const vertex = (claim?.value as Value[] | undefined)?.at(-1);
      const [first] = waitsFor(graph, vertex!, before.state as Value[]);
      if (first === undefined) return undefined;
      return { message: `The edge ${first}->${vertex} puts ${first} before ${vertex}.` };
    },
  }),

  run,
  next: ({ state }, _, graph) =>
    ready(graph, state).map((vertex) => ({ state: [...state, vertex] })),

  mistakes: {
    backwards: {
      label: "Listing the order backwards",
      heading: "Common mistakes",
      say: "It looks as if your order is backwards. If you listed vertices as a search finished them, reverse the list.",
      *run(graph) {
        const finished: Value[] = [];
        function* visit(vertex: Value): Generator<Move<Value[]>> {
          if (finished.includes(vertex)) return;
          for (const next of neighbours(graph, vertex)) yield* visit(next);
          finished.push(vertex);
          yield { state: finished };
        }
        for (const vertex of graph.vertices) yield* visit(vertex);
      },
    },
    "too-early": {
      label: "Not waiting for every edge",
      heading: "Common mistakes",
      say: "It looks as if you listed a vertex as soon as one edge reached it. It must wait for all of them.",
      *run(graph) {
        const [queue, order]: [Set<Value>, Value[]] = [new Set(ready(graph, [])), []];
        for (const vertex of queue) {
          order.push(vertex);
          yield { state: order };
          for (const next of neighbours(graph, vertex)) queue.add(next);
        }
      },
    },
  },

  example: (random) => ({
    input: randomEdges(random, 7)
      .slice(1)
      .map((ends) => ends.join("->"))
      .sort()
      .join(", "),
  }),
};

function* run(graph: Graph): Generator<Move<Value[]>> {
  const order: Value[] = [];
  for (;;) {
    const [vertex, ...others] = ready(graph, order);
    if (vertex === undefined) return;
    order.push(vertex);
    const tie = others.length > 0 ? ` ${few(others)} would do as well.` : "";
    yield { state: order, why: `No edge enters ${vertex} from a vertex that is left.${tie}` };
  }
}

function ready(graph: Graph, done: Value[]): Value[] {
  const entered = graph.edges.filter(({ from }) => !done.includes(from)).map(({ to }) => to);
  return graph.vertices.filter((vertex) => !done.includes(vertex) && !entered.includes(vertex));
}

function waitsFor({ edges }: Graph, vertex: Value, done: Value[]): Value[] {
  return edges
    .filter(({ from, to }) => to === vertex && !done.includes(from))
    .map(({ from }) => from);
}

/** Each vertex that is left waits for another, so walking back must come round. */
function cycleIn(graph: Graph, done: Value[]): string {
  const path = [graph.vertices.find((vertex) => !done.includes(vertex))!];
  while (path.lastIndexOf(path[0]) === 0) path.unshift(waitsFor(graph, path[0], done)[0]);
  return path.slice(0, path.lastIndexOf(path[0]) + 1).join(" -> ");
}
