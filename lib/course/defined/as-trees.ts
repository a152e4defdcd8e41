import type { Value } from "../../input/value.js";
import type { Algorithm, Move } from "../../trace/algorithm.js";
import { levelOrder, type Tree } from "../../trace/shapes/tree-nodes.js";
import { fromLevelOrder } from "../../trace/shapes/tree.js";

type List = readonly unknown[];

/** An algorithm whose states are level orders, as one whose states are those search trees. */
export function asTrees(lists: Algorithm<Value[], List>): Algorithm<Value[], Tree> {
  const trees = (moves: Iterable<Move<List>>): Move<Tree>[] =>
    Array.from(moves, (move) => ({ ...move, state: fromLevelOrder(move.state as Value[]) }));
  const mistakes = Object.entries(lists.mistakes ?? {}).map(([name, { say, run }]) => [
    name,
    { say, run: (input: Value[]) => trees(run(input, {})) },
  ]);
  return {
    name: lists.name,
    title: lists.title,
    input: lists.input,
    read: lists.read,
    pose(input) {
      const { unit, keys, given, task } = lists.pose(input, {});
      const column = { shape: "tree", labels: ["tree", "level order"] };
      return { unit, keys, given, task, start: null, column };
    },
    run: (input) => trees(lists.run(input, {})),
    next: ({ state }, step, input) =>
      trees(lists.next!({ state: levelOrder(state) }, step, input, {})),
    mistakes: Object.fromEntries(mistakes),
  };
}
