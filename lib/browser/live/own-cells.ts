import type { LiveCell } from "./cell.js";
import type { Edit } from "./store.js";
import type { ArrangingActions } from "./view/arranging.js";
import type { Work } from "./work.js";

export interface OwnCellsHost {
  work: Work;
  /** Loads and stores an edit, or with none forgets the cell's. */
  set(id: string, edit?: Edit): void;
  focus(cell: LiveCell): void;
}

/** Adding, moving and deleting the reader's own cells. */
export function ownCellActions({ work, set, focus }: OwnCellsHost): ArrangingActions {
  function make(id: string, source: string, place: Edit["place"]): void {
    set(id, { source, original: "", place });
    focus(work.cell(id)!);
  }

  return {
    addBelow(cell) {
      const id = `own-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
      make(id, "", { type: "code", ...work.places.below(cell, work.added) });
    },
    changeType({ id, source, place, isCode }) {
      make(id, source, { ...place!, type: isCode ? "markdown" : "code" });
    },
    move(cell, step) {
      const pressed = document.activeElement as HTMLElement;
      cell.move({ ...cell.place!, ...work.places.beside(cell, step, work.added) });
      pressed.focus();
      pressed.scrollIntoView({ block: "nearest" });
    },
    remove(cell) {
      if (cell.source.trim() && !confirm("Delete this cell of yours?")) return;
      const at = work.cells.indexOf(cell);
      set(cell.id);
      const near = work.cells.slice(0, at).findLast((one) => !one.hasTag("solution"));
      if (near) focus(near);
    },
  };
}
