import type { RunEvent } from "../../marking/run.js";
import { isKnightJump, type Square } from "./board.js";

/** What a search did with its boards. */
export interface Search {
  /** The most squares that any board had visited. */
  longest: number;
  /** The moves that it made after first getting that far. */
  movesSince: number;
  /** The path of the board that it moved on last. */
  last: Square[];
  /** The deepest recursion in which a move was tried. */
  depth: number;
  /** The `work` of the first event that showed one board being used for two moves. */
  sharedAt?: number;
  isShared: boolean;
  /** It made many moves and never went back to a shorter tour, as a queue of boards does. */
  isBreadthFirst: boolean;
  /** The first move that was no knight's move, or better the first that the course's board makes. */
  badJump?: Jump;
}

interface Jump extends Pick<RunEvent, "place" | "work"> {
  path: Square[];
  to: Square;
  /** Whether the course's board would make it, and whether this one did. */
  isFree: boolean;
  isMade?: boolean;
}

/** More moves than a search could make before it had to go back. */
const MANY_MOVES = 500;

export const searchEvents = ["move", "copy", "push"];

type Id = { id: number } | undefined;

/** Replays what the boards and stacks told. */
export function searchIn(n: number, events: RunEvent[]): Search {
  const search: Search = {
    longest: 1,
    movesSince: 0,
    last: [],
    depth: 0,
    isShared: false,
    isBreadthFirst: false,
  };
  const paths = new Map<number | undefined, Square[]>();
  const pushed = new Set<number>();
  // The course's board makes any jump. That is a fault only if the search goes on from there.
  const jumped = new Map<number | undefined, Jump>();
  let [moves, hasGoneBack, takesMovesBack] = [0, false, false];
  let [lastMoved, lastCopied]: (number | undefined)[] = [];
  for (const event of events) {
    const id = ((event.board ?? event.item) as Id)?.id;
    const known = paths.get(id) ?? [[0, 0]];
    // Only the course's board says where the knight was, since it can be put anywhere.
    const { from, visited = known.length } = event as { from?: Square; visited?: number };
    const path = from ? pathTo(from, known) : known;
    takesMovesBack ||= path.length < known.length;
    if (event.type !== "move" && jumped.has(id) && !search.badJump?.isFree) {
      search.badJump = jumped.get(id);
    }
    if (event.type === "copy") {
      paths.set((event.copy as Id)!.id, path);
      lastCopied = id;
    } else if (event.type === "push") {
      search.isShared ||= paths.has(id) && pushed.has(id!);
      pushed.add(id!);
    } else {
      const [to, [x, y]] = [[event.x, event.y] as Square, path[path.length - 1]];
      const isFree =
        !from &&
        to.every((at) => Number.isInteger(at) && at >= 0 && at < n) &&
        !path.some((square) => square[0] === to[0] && square[1] === to[1]);
      search.depth = Math.max(search.depth, event.depth);
      // Many begin by moving to the square that the knight is on, which does no harm.
      const isHarmless = isKnightJump(to[0] - x, to[1] - y) || (to[0] === x && to[1] === y);
      if (!event.made && isHarmless) continue;
      // On a board used twice, the knight has moved on since the square was worked out.
      search.isShared ||= id === lastMoved || id === lastCopied;
      const jump = (): Jump => ({ path, to, isFree, place: event.place, work: event.work });
      if (event.made) {
        paths.set((lastMoved = id), (search.last = [...path, to]));
        if (!isHarmless) jumped.set(id, { ...jump(), isFree: true, isMade: true });
        moves++;
        hasGoneBack ||= visited + 1 < search.longest;
        search.movesSince = visited < search.longest ? search.movesSince + 1 : 0;
        search.longest = Math.max(search.longest, visited + 1);
      } else if (!search.badJump || (isFree && !search.badJump.isFree)) {
        search.badJump = jump();
      }
    }
    if (search.isShared) search.sharedAt ??= event.work;
  }
  search.isShared ||= lastCopied === undefined && paths.size === 1;
  search.isShared &&= !takesMovesBack;
  search.isBreadthFirst = moves > MANY_MOVES && search.longest > n * 2 && !hasGoneBack;
  return search;
}

/** What is still true of a path, once its moves may have been taken back or the knight put down. */
function pathTo([x, y]: Square, known: Square[]): Square[] {
  const end = known.findIndex((square) => square[0] === x && square[1] === y);
  return end < 0 ? [[x, y]] : known.slice(0, end + 1);
}
