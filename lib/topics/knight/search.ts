import type { RunEvent } from "../../marking/run.js";
import { isKnightJump, type Square } from "./board.js";

/** What a search did with its boards. */
export interface Search {
  /** The most squares that any board had visited. */
  longest: number;
  /** The deepest recursion in which a move was tried. */
  depth: number;
  /** The `work` of the first event that showed one board being used for two moves. */
  sharedAt?: number;
  isShared: boolean;
  /** The first move that was no knight's move, or better the first that the course's board makes. */
  badJump?: { path: Square[]; to: Square; isFree: boolean } & Pick<RunEvent, "place" | "work">;
}

export const searchEvents = ["move", "copy", "push"];

type Id = { id: number } | undefined;

/** Replays what the boards and stacks told. */
export function searchIn(n: number, events: RunEvent[]): Search {
  const search: Search = { longest: 1, depth: 0, isShared: false };
  const paths = new Map<number | undefined, Square[]>();
  const pushed = new Set<number>();
  let [lastMoved, lastCopied]: (number | undefined)[] = [];
  for (const event of events) {
    const id = ((event.board ?? event.item) as Id)?.id;
    const path = paths.get(id) ?? [[0, 0]];
    if (event.type === "copy") {
      paths.set((event.copy as Id)!.id, path);
      lastCopied = id;
    } else if (event.type === "push") {
      search.isShared ||= paths.has(id) && pushed.has(id!);
      pushed.add(id!);
    } else {
      const [to, [x, y]] = [[event.x, event.y] as Square, path[path.length - 1]];
      const isFree =
        to.every((at) => Number.isInteger(at) && at >= 0 && at < n) &&
        !path.some((square) => square[0] === to[0] && square[1] === to[1]);
      search.depth = Math.max(search.depth, event.depth);
      // Many begin by moving to the square that the knight is on, which does no harm.
      const isHarmless = isKnightJump(to[0] - x, to[1] - y) || (to[0] === x && to[1] === y);
      if (!event.made && isHarmless) continue;
      // On a board used twice, the knight has moved on since the square was worked out.
      search.isShared ||= id === lastMoved || id === lastCopied;
      if (event.made) {
        paths.set((lastMoved = id), [...path, to]);
        search.longest = Math.max(search.longest, path.length + 1);
      } else if (!search.badJump || (isFree && !search.badJump.isFree)) {
        search.badJump = { path, to, isFree, place: event.place, work: event.work };
      }
    }
    if (search.isShared) search.sharedAt ??= event.work;
  }
  search.isShared ||= lastCopied === undefined && search.longest > 1;
  return search;
}
