// What the questions on a graph share: reading one, posing one and making one up.
import { listed, quoted, shortened } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { compareVertices, edgesFrom, edgeText, graphText, reachable } from "../../input/graph.js";
import type { Graph } from "../../input/graph.js";
import { valueFinder } from "../../input/value-finder.js";
import type { Value } from "../../input/value.js";
import type { Random } from "../../measure/random.js";
import type { Posing } from "../../trace/algorithm.js";

export interface Rooted {
  graph: Graph;
  start: Value;
}

export const FROM = {
  name: "from",
  value: "vertex",
  description: "the vertex to start from (default: the least)",
};

export function rooted(graph: Graph, from: string | undefined, notes: string[]): Rooted {
  const { vertices } = graph;
  const start = from === undefined ? vertices[0] : valueFinder(vertices)(from.trim());
  if (start === undefined)
    throw new InputError(`--from is ${quoted(from)}, but the vertices are ${few(vertices)}.`);
  const reached = reachable(graph, start);
  const others = vertices.filter((vertex) => !reached.has(vertex));
  if (others.length > 0) notes.push(`${few(others)} cannot be reached from ${start}.`);
  return { graph, start };
}

export function few(items: unknown[]): string {
  return listed(shortened(items, 12, "…"));
}

export function weighted(graph: Graph): Graph {
  const bare = graph.edges.find(({ weight }) => weight === undefined);
  if (!bare) return graph;
  throw new InputError(`Each edge needs a weight, as in "${edgeText({ ...bare, weight: 3 })}".`);
}

export function neighbours(graph: Graph, vertex: Value, order = "sorted"): Value[] {
  const found = edgesFrom(graph, vertex).map(({ to }) => to);
  return order === "listed" ? found : found.sort(compareVertices);
}

/** Every item with the least cost. */
export function cheapest<Item>(items: Item[], costOf: (item: Item) => number): Item[] {
  const least = Math.min(...items.map(costOf));
  return items.filter((item) => costOf(item) === least);
}

/** A question whose state is the vertices or the edges so far. */
export function posedInOrder<Item>(
  graph: Graph,
  shape: "vertices" | "edges",
  given: string,
  task: string,
): Posing<Item[]> {
  return {
    given: `The graph is ${graphText(graph)}. ${given}`,
    task,
    unit: "Step",
    keys: graph.vertices,
    labelWords: LABEL_WORDS,
    start: [],
    column: { shape, labels: [`${shape} in order`, shape, ...HEADERS[shape]], graph },
    lastIsEnough: true,
    unfold: (last) => (Array.isArray(last) ? last.map((_, i) => last.slice(0, i + 1)) : []),
  };
}

const HEADERS = {
  vertices: ["visited", "order so far"],
  edges: ["edge", "edge added", "chosen"],
};

const LABEL_WORDS = `bfs dfs traversal visit visited vertex node nodes topological sort ordering
  edge add added take taken chosen weight mst tree so far`.split(/\s+/);

/** A connected graph on two rows of a grid, so that it can be drawn with no crossing. */
export function randomEdges(random: Random, count: number): [string, string][] {
  const names = random.shuffled([..."ABCDEFGH".slice(0, count)]);
  const pairs: [number, number][] = [];
  for (let i = 1; i < count; i++) {
    const earlier = i < 2 ? [0] : random.shuffled([i - 1, i - 2]);
    for (const k of earlier.slice(0, random.pick([1, 2, 2, 2]))) pairs.push([k, i]);
  }
  pairs.push([count % 2 === 0 ? 1 : 0, count - 1]);
  return pairs.map(([from, to]) => [names[from], names[to]]);
}

export function randomGraph(random: Random, count: number, isWeighted = false): string {
  const weights = random.shuffled(Array.from({ length: 14 }, (_, i) => i + 1));
  return randomEdges(random, count)
    .map((ends, i) => ends.sort().join("-") + (isWeighted ? ` ${weights[i]}` : ""))
    .sort()
    .join(", ");
}
