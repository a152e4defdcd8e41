import { tagsOf } from "../notebook/tags.js";
import type { Cell, Notebook } from "../notebook/types.js";
import { asRecord } from "./record.js";

/** A hidden part is folded away. A removed one is not in the file. */
export type Visibility = "shown" | "hidden" | "removed";

export function visibilityOf(cell: Cell, part: "cell" | "input" | "output"): Visibility {
  const tags = tagsOf(cell);
  if (tags.includes(`remove-${part}`)) return "removed";
  // Tools disagree on whether `remove_cell` removes anything. Folding it loses no text.
  const folding = [`hide-${part}`, `hide_${part}`, `remove_${part}`];
  if (part === "input") folding.push("set-up");
  if (folding.some((tag) => tags.includes(tag))) return "hidden";
  // A solution is folded as a whole, so its source need not be folded again.
  if (cell.cell_type !== "code" || isSolution(cell)) return "shown";
  const { source_hidden, outputs_hidden } = asRecord(cell.metadata.jupyter);
  const collapsed = { cell: false, input: source_hidden, output: outputs_hidden }[part];
  return collapsed === true ? "hidden" : "shown";
}

export function isSolution(cell: Cell): boolean {
  return tagsOf(cell).includes("solution");
}

/** A solution, a cell of the teacher's own, or advice that does not suit a homework. */
export function isPrivate(cell: Cell): boolean {
  return (
    isSolution(cell) || tagsOf(cell).some((tag) => /^\s*(?:teacher|self-study)\s*$/i.test(tag))
  );
}

export function isExercise(cell: Cell): boolean {
  return tagsOf(cell).includes("exercise");
}

export function isRemoved(cell: Cell): boolean {
  if (visibilityOf(cell, "cell") === "removed") return true;
  return cell.cell_type !== "code" && visibilityOf(cell, "input") === "removed";
}

export function withoutSolutions(notebook: Notebook): Notebook {
  return { ...notebook, cells: notebook.cells.filter((cell) => !isPrivate(cell)) };
}
