import { tagsOf } from "./tags.js";
import type { Cell } from "./types.js";

/**
 * The original that each cell began as, by id. Some editors drop ids, and then the text, or the
 * order of the exercises, must tell.
 */
export function originsOf(cells: Cell[], originals: Cell[]): Map<Cell, Cell> {
  const origins = new Map<Cell, Cell>();
  const free = new Set(originals);
  const pair = (fits: (cell: Cell, original: Cell) => boolean): void => {
    for (const cell of cells) {
      const original = !origins.has(cell) && [...free].find((one) => fits(cell, one));
      if (original && free.delete(original)) origins.set(cell, original);
    }
  };
  // An id such as cell-3 is only a position, given to a cell that had none.
  pair((cell, original) => cell.id === original.id && !/^cell-\d+$/.test(cell.id));
  pair((cell, original) => cell.source.trim() === original.source.trim());
  for (const type of ["code", "markdown"]) {
    const isOpen = (cell: Cell): boolean =>
      cell.cell_type === type && tagsOf(cell).includes("exercise");
    const left = cells.filter((cell) => isOpen(cell) && !origins.has(cell));
    const wanted = [...free].filter(isOpen);
    if (left.length === wanted.length) left.forEach((cell, i) => origins.set(cell, wanted[i]));
  }
  return origins;
}
