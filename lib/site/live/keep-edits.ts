import type { LiveCell } from "./cell.js";
import type { Edit, EditStore } from "./store.js";

/** Restores the cells' edits and saves each new one. Returns the edits whose cells have gone. */
export function keepEdits(cells: LiveCell[], store: EditStore): Map<string, Edit> {
  const edits = store.read();
  for (const cell of cells) {
    const { id } = cell.saved;
    if (edits.has(id)) restore(cell, edits.get(id));
    edits.delete(id);
    cell.listen((change) => {
      if (change !== "edit" && !(change === "finish" && cell.isEdited)) return;
      const { source, original, hasPassed: passed } = cell;
      store.write(id, cell.isEdited ? { source, original, passed } : undefined);
    });
  }
  store.watch((id) => {
    const [cell, edit] = [cells.find(({ saved }) => saved.id === id), store.read().get(id)];
    if (cell && cell.source !== (edit?.source ?? cell.original)) restore(cell, edit);
  });
  addEventListener("beforeunload", (event) => store.hasUnsaved && event.preventDefault());
  return edits;
}

export function forgetEdit(cell: LiveCell, store: EditStore): void {
  store.write(cell.saved.id);
  restore(cell, undefined);
}

function restore(cell: LiveCell, edit: Edit | undefined): void {
  if (!edit) return cell.load(cell.original);
  cell.load(edit.source, { passed: edit.passed, isRevised: edit.original !== cell.original });
}
