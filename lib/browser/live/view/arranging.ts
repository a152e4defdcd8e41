import { button } from "../../../page/dom.js";
import { isSolution } from "../../../page/visibility.js";
import type { LiveCell } from "../cell.js";

export interface ArrangingActions {
  addBelow(cell: LiveCell): void;
  move(cell: LiveCell, step: 1 | -1): void;
  changeType(cell: LiveCell): void;
  remove(cell: LiveCell): void;
}

/** "Add cell" for a cell's bar, and what else the reader can do with a cell of their own. */
export function arrangingButtons(cell: LiveCell, actions: ArrangingActions): HTMLElement[] {
  if (isSolution(cell.saved)) return [];
  const quiet = (label: string, action: () => void): HTMLElement =>
    button(label, action, "nb-quiet");
  const add = quiet("Add cell", () => actions.addBelow(cell));
  if (!cell.place) return [add];
  return [
    quiet("Move up", () => actions.move(cell, -1)),
    quiet("Move down", () => actions.move(cell, 1)),
    quiet(cell.isCode ? "Change to text" : "Change to code", () => actions.changeType(cell)),
    quiet("Delete", () => actions.remove(cell)),
    add,
  ];
}
