import type { Edit, EditStore } from "./store.js";
import type { Work } from "./work.js";

/** Restores the edits and saves each new one. Returns the edits whose cells have gone. */
export function keepEdits(work: Work, store: EditStore): Map<string, Edit> {
  const leftovers = new Map([...store.read()].filter(([id, edit]) => !work.load(id, edit)));
  const marks = new WeakMap(work.cells.map((cell) => [cell, cell.mark]));
  work.listen((cell, change) => {
    const isMarked = change === "finish" && cell.mark !== marks.get(cell);
    if (change === "finish" || change === "load") marks.set(cell, cell.mark);
    if (isMarked || change === "edit" || change === "move") store.write(cell.id, cell.toEdit());
  });
  store.watch((id) => work.load(id, store.read().get(id)));
  // A page that the Back button restores has missed what other tabs did.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted || store.hasUnsaved) return;
    const edits = store.read();
    const ids = work.cells.filter((cell) => cell.toEdit()).map(({ id }) => id);
    for (const id of new Set([...ids, ...edits.keys()])) work.load(id, edits.get(id));
  });
  addEventListener("beforeunload", (event) => store.hasUnsaved && event.preventDefault());
  return leftovers;
}
