import { InputError } from "../../errors.js";
import { compareVertices, edgesFrom, edgeText, graphText, sumOf } from "../../input/graph.js";
import type { Graph } from "../../input/graph.js";
import { readGraph } from "../../input/read-graph.js";
import type { Value } from "../../input/value.js";
import type { Algorithm, Move } from "../../trace/algorithm.js";
import { graphPicture } from "../../trace/graph/picture.js";
import { settledSoFar } from "../../trace/shapes/graph.js";
import { cheapest, few, FROM, randomGraph, rooted, weighted } from "./graph-question.js";
import type { Rooted } from "./graph-question.js";

/** In sorted order of vertices. `null` is infinity. */
type Distances = (number | null)[];
type Settling = Move<Distances>;
/** The distance that a vertex has after it is offered another. */
type Relax = (old: number, distance: number, weight: number) => number;

const lowered: Relax = (old, distance, weight) => Math.min(old, sumOf(distance, weight));

export const dijkstra: Algorithm<Rooted, Distances> = {
  name: "dijkstra",
  title: "Shortest paths by Dijkstra's algorithm",
  input: {
    name: "graph",
    description: 'weighted edges, as in "A-B 3, A->C 4"',
    example: "A-B 7, A-C 2, B-C 3, B-D 1, C-D 8, C-E 4, D-E 2",
  },
  settings: [FROM],

  read(text, { from }, notes) {
    const graph = weighted(readGraph(text, notes));
    const negative = graph.edges.find(({ weight }) => weight! < 0);
    if (!negative) return rooted(graph, from, notes);
    throw new InputError(
      `The edge ${edgeText(negative)} has a negative weight, on which Dijkstra's algorithm can go wrong.`,
    );
  },

  pose: ({ graph, start }) => ({
    given: `The graph is ${graphText(graph)}. Run Dijkstra's algorithm from ${start}. Each step settles the nearest vertex, first ${start} itself, and updates its neighbours. A tie may go either way.`,
    task: "Show the distances after each step.",
    unit: "Step",
    keys: graph.vertices,
    labelWords: ["vertex", "node", "settle", "visit", "visited", "from", "shortest", "init"],
    start: startOf({ graph, start }),
    column: {
      shape: "distances",
      labels: ["distances", "distance", "dist", "cost"],
      ...{ slots: graph.vertices.map(String), width: graph.vertices.length, gap: "∞", graph },
    },
    extras: [{ name: "settled", shape: "result", labels: ["settled"] }],
    describe({ claim }) {
      const last = [...run({ graph, start })].at(-1)!;
      if (String(claim?.value) !== String(last.state)) return undefined;
      return { message: "Those are the right final distances, but each step is asked for." };
    },
  }),

  run: (input) => run(input),
  next: (before, _, { graph }) => nearest(graph, before).map((one) => settle(graph, before, one)),
  draw: (move, _, { graph }) =>
    graphPicture(graph, settledSoFar(graph, settledIn(move), move.state)),

  mistakes: {
    "never-lowered": {
      label: "Never lowering a distance",
      heading: "Common mistakes",
      say: "It looks as if you kept the first distance that each vertex was given. Lower it whenever a shorter way turns up.",
      run: (input) =>
        run(input, (old, distance, weight) => (old < Infinity ? old : sumOf(distance, weight))),
    },
    "weight-for-distance": {
      label: "Writing an edge's weight for a distance",
      heading: "Common mistakes",
      say: "It looks as if you wrote an edge's weight, as Prim's algorithm does. Add the distance of the vertex that the edge leaves.",
      run: (input) => run(input, (old, _, weight) => Math.min(old, weight)),
    },
    "lightest-edge": {
      label: "Choosing by an edge's weight",
      heading: "Common mistakes",
      say: "It looks as if you followed the lightest edge. Settle the vertex whose whole distance from the start is least.",
      run: (input) =>
        run(input, lowered, (graph, move) => {
          const done = settledIn(move);
          const edges = done.flatMap((vertex) => edgesFrom(graph, vertex));
          const out = edges.filter(({ to }) => !done.includes(to));
          if (done.length === 0) return [input.start];
          return cheapest(out, ({ weight }) => weight!).map(({ to }) => to);
        }),
    },
  },

  example: (random) => ({ input: randomGraph(random, 6, true) }),
};

function* run(input: Rooted, relax = lowered, choose = nearest): Generator<Settling> {
  for (let move: Settling = { state: startOf(input) }; ;) {
    const [vertex] = choose(input.graph, move);
    if (vertex === undefined) return;
    yield (move = settle(input.graph, move, vertex, relax));
  }
}

function nearest({ vertices }: Graph, move: Settling): Value[] {
  const done = settledIn(move);
  const open = [...vertices.keys()].filter(
    (i) => move.state[i] !== null && !done.includes(vertices[i]),
  );
  return cheapest(open, (i) => move.state[i]!).map((i) => vertices[i]);
}

function settle(graph: Graph, before: Settling, vertex: Value, relax = lowered): Settling {
  const [state, earlier] = [[...before.state], settledIn(before).sort(compareVertices)];
  const distance = state[graph.vertices.indexOf(vertex)]!;
  const changes: string[] = [];
  for (const { to, weight } of edgesFrom(graph, vertex)) {
    if (to === vertex || earlier.includes(to)) continue;
    const at = graph.vertices.indexOf(to);
    const old = state[at];
    state[at] = relax(old ?? Infinity, distance, weight!);
    if (state[at] !== old) changes.push(`${to} to ${distance} + ${weight} = ${state[at]}`);
  }
  const effect = changes.length > 0 ? `It lowers ${few(changes)}.` : "It lowers nothing.";
  const why = `${vertex} is nearest, at ${distance}. ${effect}`;
  return { state, why, also: { settled: vertex, earlier } };
}

function startOf({ graph, start }: Rooted): Distances {
  return graph.vertices.map((vertex) => (vertex === start ? 0 : null));
}

function settledIn({ also }: Settling): Value[] {
  return also?.settled === undefined ? [] : [...(also.earlier as Value[]), also.settled as Value];
}
