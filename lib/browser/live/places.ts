import type { Cell } from "../../notebook/types.js";
import { isSolution } from "../../page/visibility.js";
import type { Place } from "./store.js";

type Spot = Omit<Place, "type">;

export interface Placed {
  saved: { id: string };
  place?: Place;
}

/**
 * Where added cells stand among a notebook's own. Each knows its own place, so two tabs can add
 * cells at once. None stands inside a folded run of solutions.
 */
export class Places {
  /** The cells that an added one can follow. */
  private readonly anchors: string[];

  constructor(private readonly cells: Cell[]) {
    const isInside = (cell: Cell, i: number): boolean =>
      isSolution(cell) && i + 1 < cells.length && isSolution(cells[i + 1]);
    this.anchors = cells.filter((cell, i) => !isInside(cell, i)).map(({ id }) => id);
  }

  has(id: string): boolean {
    return this.cells.some((cell) => cell.id === id);
  }

  order(added: { saved: Cell; place: Place }[]): Cell[] {
    const rows = new Map<string, Cell[]>();
    for (const { saved, place } of sorted(added)) {
      const anchor = this.anchorOf(place.after);
      rows.set(anchor, [...(rows.get(anchor) ?? []), saved]);
    }
    return this.cells.flatMap((cell) => [cell, ...(rows.get(cell.id) ?? [])]);
  }

  /** The spot just below a cell. */
  below({ saved, place }: Placed, added: Placed[]): Spot {
    const after = this.anchorOf(place?.after ?? saved.id);
    const row = this.rowOf(after, added);
    return between(after, row, row.findIndex((one) => one.saved.id === saved.id) + 1);
  }

  /** The spot one cell up or down, if the notebook goes on that way. */
  beside(cell: Placed, step: 1 | -1, added: Placed[]): Spot | undefined {
    const after = this.anchorOf(cell.place!.after);
    const row = this.rowOf(after, added);
    const at = row.indexOf(cell) + step;
    if (row[at]) return between(after, row.toSpliced(at - step, 1), at);
    const next = this.anchors[this.anchors.indexOf(after) + step];
    if (next === undefined) return undefined;
    const others = this.rowOf(next, added);
    return between(next, others, step > 0 ? 0 : others.length);
  }

  private rowOf(anchor: string, added: Placed[]): Placed[] {
    return sorted(added.filter(({ place }) => this.anchorOf(place!.after) === anchor));
  }

  /** A cell whose neighbour a newer build has dropped goes to the end. */
  private anchorOf(id: string): string {
    const at = this.cells.findIndex((cell) => cell.id === id);
    return this.cells.slice(at).find((cell) => this.anchors.includes(cell.id))!.id;
  }
}

function sorted<T extends Placed>(cells: T[]): T[] {
  return cells.toSorted(
    (a, b) => a.place!.rank - b.place!.rank || (a.saved.id < b.saved.id ? -1 : 1),
  );
}

function between(after: string, row: Placed[], at: number): Spot {
  const [low, high] = [row[at - 1]?.place!.rank, row[at]?.place!.rank];
  if (low === undefined) return { after, rank: (high ?? 1) - 1 };
  return { after, rank: high === undefined ? low + 1 : (low + high) / 2 };
}
