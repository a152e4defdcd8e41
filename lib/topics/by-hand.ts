// A question worked by hand, as data. A page draws each position and plays the moves. All that a
// board leaves behind is the ordinary written answer, so it needs no marker or storage of its own.
import { Unreadable } from "../input/lines.js";

export interface Board {
  name: string;
  /** What to tell someone at a keyboard. */
  keys: string;
  start: Position;
  /** The moves in an answer, as the topic's exact parser reads it. It may throw `Unreadable`. */
  movesIn(written: string): string[];
}

export interface Position {
  written: string;
  /** What has just happened, and what is next. */
  says: string;
  /** The same groups and number of tiles in every position, so that nothing moves under a finger. */
  groups: Group[];
  isFinished: boolean;
  /** The position after a move, or why the rules refuse it. */
  after(move: string): Position | string;
}

export interface Group {
  name: string;
  shape: "row" | "pile" | "tokens" | "buckets" | "towers" | "squares" | "actions";
  tiles: Tile[];
}

export interface Tile {
  text: string;
  /** What a screen reader says, if not the text. */
  label?: string;
  /** What is in a bucket, or on a tower. */
  holds?: string[];
  state?: "now" | "done" | "astray" | "empty";
  /** Pressing the tile, or its key, makes this move. */
  move?: string;
  key?: string;
}

/** The values, then empty tiles up to a length. */
export function slots(tiles: Tile[], length: number): Tile[] {
  return Array.from({ length }, (_, i) => tiles[i] ?? { text: "", state: "empty" });
}

/** Values that are taken from the front, of which `taken` have gone. */
export function waiting(values: readonly unknown[], taken: number): Tile[] {
  return values.map((value, i) => ({
    text: String(value),
    state: i < taken ? "done" : i === taken ? "now" : undefined,
  }));
}

/** The items a few to a line. */
export function inLines(items: string[], each: number, joiner: string): string[] {
  return items.flatMap((_, i) => (i % each === 0 ? items.slice(i, i + each).join(joiner) : []));
}

/** Each position that an answer passes through, unless playing on would lose some of its words. */
export function replay(board: Board, written: string): Position[] | undefined {
  const positions = [board.start];
  const moves = exactMoves(board, written);
  if (!moves) return undefined;
  for (const move of moves) {
    const last = positions.at(-1)!;
    const next = last.isFinished ? undefined : last.after(move);
    if (typeof next !== "object") return undefined;
    positions.push(next);
  }
  const kept = wordsOf(positions.at(-1)!.written);
  let at = 0;
  return wordsOf(written).every((word) => (at = kept.indexOf(word, at) + 1))
    ? positions
    : undefined;
}

function exactMoves(board: Board, written: string): string[] | undefined {
  try {
    return written.trim() ? board.movesIn(written) : [];
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}
