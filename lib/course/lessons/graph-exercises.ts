// The code exercises of the two lessons on graphs.
import { seededRandom } from "../../measure/random.js";
import type { Definition } from "../defined/examine.js";

type Roads = { to: number; weight: number }[][];

/** Small directed graphs, with cycles and with vertices that cannot be reached. */
function graphs(): [Roads, start: number][] {
  const random = seededRandom("roads");
  return [1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9].map((size) => {
    const vertices = [...Array(size).keys()];
    const roads = vertices.map((from) =>
      random
        .shuffled(vertices.filter((to) => to !== from))
        .slice(0, random.integer(0, 3))
        .map((to) => ({ to, weight: random.integer(0, 9) })),
    );
    return [roads, random.pick(vertices)];
  });
}

/** `offer` gives a vertex's distance after an edge reaches it. */
function settled(
  roads: Roads,
  start: number,
  offer = (old: number, distance: number, weight: number): number =>
    Math.min(old, distance + weight),
): number[] {
  const distances = roads.map((_, vertex) => (vertex === start ? 0 : Infinity));
  const open = [...roads.keys()];
  while (open.length > 0) {
    const from = open.sort((a, b) => distances[b] - distances[a] || b - a).pop()!;
    if (distances[from] === Infinity) break;
    for (const { to, weight } of roads[from])
      distances[to] = offer(distances[to], distances[from], weight);
  }
  return distances;
}

function orMinusOne(distances: number[]): number[] {
  return distances.map((distance) => (distance === Infinity ? -1 : distance));
}

function hops(lists: number[][], start: number): number[] {
  const roads = lists.map((list) => list.map((to) => ({ to, weight: 1 })));
  return orMinusOne(settled(roads, start));
}

export const graphHops: Definition = {
  id: "graph-hops",
  title: "Fewest edges to each vertex",
  get inputs() {
    const lists = graphs().map(([roads, start]) => [
      roads.map((out) => out.map(({ to }) => to)),
      start,
    ]);
    return [
      [[[1], [2], [], [0]], 0],
      [[[1, 2], [3], [4], [], [3]], 0],
      [[[1, 2], [2], []], 0],
      ...lists,
    ];
  },
  solution: hops,
  mistakes: {
    "depth-for-breadth": {
      like(lists: number[][], start: number): number[] {
        const depths = lists.map(() => -1);
        const visit = (vertex: number, depth: number): void => {
          depths[vertex] = depth;
          for (const next of lists[vertex]) if (depths[next] < 0) visit(next, depth + 1);
        };
        visit(start, 0);
        return depths;
      },
      say: "It looks as if you search depth first, which may reach a vertex the long way round. Use a queue.",
    },
    "unreached-as-zero": {
      like: (lists: number[][], start: number) =>
        hops(lists, start).map((count) => Math.max(0, count)),
      say: "A vertex that cannot be reached should get -1. Only the start gets 0.",
    },
  },
};

export const shortestDistances: Definition = {
  id: "shortest-distances",
  title: "Shortest distances",
  get inputs() {
    const detour = [
      [
        { to: 1, weight: 7 },
        { to: 2, weight: 2 },
      ],
      [{ to: 3, weight: 1 }],
      [{ to: 1, weight: 3 }],
      [],
    ];
    return [[[[{ to: 1, weight: 4 }], [], []], 0], [detour, 0], ...graphs()];
  },
  solution: (roads: Roads, start: number) => orMinusOne(settled(roads, start)),
  mistakes: {
    "never-lowered": {
      like: (roads: Roads, start: number) =>
        orMinusOne(
          settled(roads, start, (old, distance, weight) =>
            old < Infinity ? old : distance + weight,
          ),
        ),
      say: "It looks as if each vertex keeps the first distance that it is given. Lower it when a shorter way turns up.",
    },
    "infinity-left": {
      like: (roads: Roads, start: number) => settled(roads, start),
      say: "Change Infinity to -1 before you return.",
    },
  },
};
