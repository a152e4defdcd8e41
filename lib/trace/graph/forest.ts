import type { Picture, Point } from "../../document/picture.js";
import type { Graph } from "../../input/graph.js";
import { graphPicture, layoutOn } from "./picture.js";

/** The trees of a parent array, with each link that has changed standing out. */
export function forestPicture(parents: number[], before = parents): Picture | undefined {
  const vertices = [...parents.keys()];
  const edges = vertices
    .filter((item) => parents[item] !== item)
    .map((from) => ({ from, to: parents[from], isDirected: true }));
  const graph: Graph = { vertices, edges, lists: [] };
  const cells: Point[] = [];
  let leaves = 0;
  const place = (item: number, depth: number): number => {
    const below = edges.filter(({ to }) => to === item).map(({ from }) => place(from, depth + 1));
    cells[item] = [below.length > 0 ? (below[0] + below.at(-1)!) / 2 : leaves++, depth];
    return cells[item][0];
  };
  for (const item of vertices) if (parents[item] === item) place(item, 0);
  const hasMoved = (item: unknown): boolean => parents[Number(item)] !== before[Number(item)];
  return graphPicture(
    graph,
    {
      vertex: (item) => ({ look: hasMoved(item) ? "active" : "plain" }),
      edge: ({ from }) => (hasMoved(from) ? "active" : "quiet"),
      says: "Each arrow points to a parent.",
    },
    () => layoutOn(graph, cells, [8, 26]),
  );
}
