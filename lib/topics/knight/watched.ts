import { noticing, withReplaced } from "../../marking/spy.js";
import { Stack } from "../stack.js";
import { isKnightJump, KnightBoard, pathOf, type Square } from "./board.js";
import { SMALLEST_FULL_TOUR } from "./solve.js";

/** What a learner's search has done with its boards since it was last started. */
export class Search {
  n: number = 0;
  longest: number = 1;
  copies: number = 0;
  stacked: number = 0;
  /** A square that every board refuses. */
  blocked?: Square;
  badJump?: { path: Square[]; to: Square };
  private pushed: WeakSet<KnightBoard> = new WeakSet();
  private isReused: boolean = false;
  private lastMoved?: KnightBoard;
  private lastCopied?: KnightBoard;

  start(n: number, blocked?: Square): void {
    Object.assign(this, new Search(), { n, blocked });
  }

  /** Does our own work with boards, without its being taken for theirs. */
  aside<T>(work: () => T): T {
    const seen = { ...this };
    const result = work();
    Object.assign(this, seen);
    return result;
  }

  get isShared(): boolean {
    return this.isReused || (this.copies === 0 && this.longest > 1);
  }

  noticeMove(board: KnightBoard, [x, y]: Square, made: boolean): void {
    if (!made && isKnightJump(x - board.getCurrentX(), y - board.getCurrentY())) return;
    // On a board used twice, the knight has moved on since the square was worked out.
    this.isReused ||= board === this.lastMoved || board === this.lastCopied;
    if (made) {
      this.longest = Math.max(this.longest, board.getMoveCount());
      this.lastMoved = board;
    } else if (this.copies > 0) {
      this.badJump ??= { path: pathOf(board.toArray()), to: [x, y] };
    }
  }

  noticeCopy(original: KnightBoard): void {
    this.copies++;
    this.lastCopied = original;
  }

  noticePush(item: unknown): void {
    this.stacked++;
    if (!(item instanceof KnightBoard) || this.n >= SMALLEST_FULL_TOUR) return;
    this.isReused ||= this.pushed.has(item);
    this.pushed.add(item);
  }
}

export function watchingSearch<T>(work: (search: Search) => T): T {
  const search = new Search();
  const { move, copyBoard, isFree } = KnightBoard.prototype;
  const boards = {
    isFree(this: KnightBoard, x: number, y: number): boolean {
      return isFree.call(this, x, y) && !(search.blocked?.[0] === x && search.blocked[1] === y);
    },
    move: noticing(move, (board: KnightBoard, square, made) =>
      search.noticeMove(board, square, made),
    ),
    copyBoard: noticing(copyBoard, (board: KnightBoard) => search.noticeCopy(board)),
  };
  const stacks = { push: noticing(Stack.prototype.push, (_, [item]) => search.noticePush(item)) };
  return withReplaced(KnightBoard.prototype, boards, () =>
    withReplaced(Stack.prototype, stacks, () => work(search)),
  );
}
