// The two searches. They are asked in the same way, and each is the other's commonest mistake.
import { edgesFrom } from "../../input/graph.js";
import { readGraph } from "../../input/read-graph.js";
import type { Value } from "../../input/value.js";
import type { Algorithm, Move, Rules } from "../../trace/algorithm.js";
import { few, FROM, neighbours, posedInOrder, randomGraph, rooted } from "./graph-question.js";
import type { Rooted } from "./graph-question.js";

type Visits = Generator<Move<Value[]>>;

export function* breadthFirst({ graph, start }: Rooted, { order }: Rules): Visits {
  const [visited, queue]: Value[][] = [[], [start]];
  const seen = new Set(queue);
  while (queue.length > 0) {
    const vertex = queue.shift()!;
    visited.push(vertex);
    const found = neighbours(graph, vertex, order).filter((next) => !seen.has(next));
    for (const next of found) seen.add(next);
    queue.push(...found);
    const joins = found.length > 0 ? `finds ${few(found)}` : "finds nothing new";
    const waiting = queue.length > 0 ? `Waiting: ${few(queue)}.` : "The queue is empty.";
    yield { state: visited, why: `${vertex} leaves the queue and ${joins}. ${waiting}` };
  }
}

export function* depthFirst({ graph, start }: Rooted, { order }: Rules): Visits {
  const visited: Value[] = [];
  function* visit(vertex: Value, why: string): Visits {
    visited.push(vertex);
    yield { state: visited, why };
    for (const next of neighbours(graph, vertex, order)) {
      if (visited.includes(next)) continue;
      const last = visited.at(-1);
      const back = last === vertex ? "" : `${last} leads nowhere new, so back up to ${vertex}. `;
      yield* visit(next, `${back}${next} is the first unvisited neighbour of ${vertex}.`);
    }
  }
  yield* visit(start, `Start at ${start}.`);
}

/** A search goes on from the earliest vertex that has an unvisited neighbour, or from the latest. */
export function goingOn(end: 0 | -1): Algorithm<Rooted, Value[]>["next"] {
  return ({ state: visited }, _, { graph, start }, { order }) => {
    const choices = visited.flatMap((vertex) =>
      neighbours(graph, vertex, order)
        .filter((next) => !visited.includes(next))
        .slice(0, 1),
    );
    const next = visited.length === 0 ? start : choices.at(end);
    return next === undefined ? [] : [{ state: [...visited, next] }];
  };
}

export function searchQuestion(
  how: string,
): Pick<
  Algorithm<Rooted, Value[]>,
  "input" | "settings" | "conventions" | "read" | "pose" | "example"
> {
  return {
    input: {
      name: "graph",
      description: 'edges, as in "A-B, A->C", or a list to a line, as in "A: B C"',
      example: "A-B, A-D, B-C, B-E, C-F, D-E, E-F",
    },
    settings: [FROM],
    conventions: {
      order: {
        about: "the order in which a vertex's neighbours are tried",
        choices: {
          sorted: "Neighbours are tried in sorted order.",
          listed: "Neighbours are tried in the order they are listed.",
        },
      },
    },
    read: (text, { from }, notes) => rooted(readGraph(text, notes), from, notes),
    pose({ graph, start }, { order }) {
      const lists = graph.vertices.map(
        (vertex) =>
          `${vertex}: ${
            edgesFrom(graph, vertex)
              .map(({ to }) => to)
              .join(" ") || "none"
          }`,
      );
      const listed = order === "listed" ? `Its lists are ${lists.join("; ")}. ` : "";
      const given = `${listed}Search it ${how} from ${start}, as far as can be reached.`;
      return posedInOrder(
        graph,
        "vertices",
        given,
        "List the vertices in the order they are visited.",
      );
    },
    example: (random) => ({
      input: random.shuffled(randomGraph(random, 8).split(", ")).join(", "),
    }),
  };
}
