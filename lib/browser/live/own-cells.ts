import { counted } from "../../document/wording.js";
import type { LiveCell } from "./cell.js";
import type { Edit } from "./store.js";
import type { ArrangingActions } from "./view/arranging.js";
import type { Toolbar } from "./view/toolbar.js";
import type { Work } from "./work.js";

export interface OwnCellsHost {
  work: Work;
  toolbar: Toolbar;
  /** Loads and stores an edit, or with none forgets the cell's. */
  set(id: string, edit?: Edit): void;
  focus(cell: LiveCell): void;
}

/** Adding, moving and deleting the reader's own cells. */
export function ownCellActions({ work, toolbar, set, focus }: OwnCellsHost): ArrangingActions {
  const deleted: [id: string, edit: Edit][] = [];

  function offerUndo(): void {
    if (deleted.length === 0) return;
    const undo = (): void => {
      const [id, edit] = deleted.pop()!;
      // Opening a file may have brought it back already.
      if (!work.cell(id)) set(id, edit);
      focus(work.cell(id)!);
      offerUndo();
    };
    const text = `You deleted ${counted(deleted.length, "cell")}.`;
    toolbar.tell(text, ["Undo", undo], ["OK", () => deleted.splice(0)]);
  }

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
      if (cell.source.trim()) deleted.push([cell.id, cell.toEdit()!]);
      set(cell.id);
      offerUndo();
      const near = work.cells.slice(0, at).findLast((one) => !one.hasTag("solution"));
      if (near) focus(near);
    },
  };
}
