import { compareValues, type Value } from "./value.js";

export interface Edge {
  from: Value;
  to: Value;
  weight?: number;
  isDirected: boolean;
}

/** Plain data, so that a page's worksheet can draw it. */
export interface Graph {
  /** In sorted order. */
  vertices: Value[];
  edges: Edge[];
  /** For each vertex, the edges that leave it, in the order they were listed. */
  lists: Edge[][];
}

export function edgesFrom({ vertices, lists }: Graph, vertex: Value): Edge[] {
  return lists[vertices.indexOf(vertex)] ?? [];
}

/** Numbers come before names, and v2 before v10. */
export function compareVertices(a: Value, b: Value): number {
  const padded = (vertex: Value): string =>
    String(vertex).replace(/\d+/g, (figures) => figures.padStart(20, "0"));
  return compareValues(padded(a), padded(b));
}

/** An undirected edge's ends, in sorted order. */
export function endsOf({ from, to }: Pick<Edge, "from" | "to">): [Value, Value] {
  return compareVertices(from, to) <= 0 ? [from, to] : [to, from];
}

/** The edge between two vertices, whichever way it was written. */
export function edgeBetween(graph: Graph, [from, to]: Value[]): Edge | undefined {
  return edgesFrom(graph, from).find((edge) => edge.to === to);
}

export function reachable(graph: Graph, start: Value): Set<Value> {
  const found = new Set([start]);
  for (const vertex of found) for (const { to } of edgesFrom(graph, vertex)) found.add(to);
  return found;
}

/** So that 0.1 and 0.2 make 0.3. */
export function sumOf(...weights: number[]): number {
  return Number(weights.reduce((sum, weight) => sum + weight, 0).toFixed(6));
}

export function edgeText({ from, to, weight, isDirected }: Edge): string {
  return `${from}${isDirected ? "->" : "-"}${to}${weight === undefined ? "" : ` ${weight}`}`;
}

/** As `readGraph` takes it. */
export function graphText({ vertices, edges }: Graph): string {
  const joined = new Set(edges.flatMap(({ from, to }) => [from, to]));
  return [...edges.map(edgeText), ...vertices.filter((vertex) => !joined.has(vertex))].join(", ");
}
