import type { Cell, Notebook } from "../../notebook/types.js";
import { browserAsset } from "../../page/assets.js";
import type { Extra } from "../../page/document.js";
import { isSolution } from "../../page/visibility.js";

/** The steppers, the game and the switch for solutions, with the styles of every button. */
export function playExtra(): Extra {
  return { scripts: [browserAsset("play.js")], styles: [browserAsset("play.css")] };
}

export function hasPlaythings({ cells }: Notebook): boolean {
  return cells.some(
    (cell) => isSolution(cell) || markupOf(cell).some((html) => /wb-(steps|hanoi-game)/.test(html)),
  );
}

function markupOf(cell: Cell): string[] {
  if (cell.cell_type !== "code") return [cell.source];
  return cell.outputs.map((output) => ("data" in output ? String(output.data["text/html"]) : ""));
}
