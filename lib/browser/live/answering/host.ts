import type { LiveCell } from "../cell.js";

/** What a board, a list of options or a practice paper needs of its cell. Each only edits it. */
export interface Host {
  cell: LiveCell;
  root: HTMLElement;
  /** Runs the cell, and leaves the focus where it is. */
  run(): Promise<unknown>;
  /** The saved edit of a cell that the page no longer runs. */
  leftover(id: string): string | undefined;
}

/** Calls back now, and whenever the cell has another source. */
export function follow(cell: LiveCell, update: () => void): void {
  cell.listen((change) => (change === "edit" || change === "load") && update());
  update();
}
