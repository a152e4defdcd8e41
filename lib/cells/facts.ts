import { tagsOf } from "../notebook/tags.js";
import type { Cell } from "../notebook/types.js";
import type { CellFacts } from "./graph.js";
import { namesIn } from "./names.js";

/** What a graph needs to know of a notebook's code cells, as their author left them. */
export function factsOf(cells: Cell[]): Omit<CellFacts, "source">[] {
  // The names in backticks since the last heading or exercise.
  let offered: string[] = [];
  return cells.flatMap((cell) => {
    const [{ id, source }, tags] = [cell, tagsOf(cell)];
    if (cell.cell_type !== "code") {
      if (tags.includes("hint") || tags.includes("solution")) return [];
      if (/^#{1,6} /m.test(source)) offered = [];
      offered.push(...(source.match(/(?<=`)[A-Za-z_$][\w$]*(?=[`(.<])/g) ?? []));
      return [];
    }
    const role = roles.find((role) => tags.includes(role)) ?? "lesson";
    const facts = { id, role, names: namesIn(source.replace(/\r\n?/g, "\n")) } as const;
    return [role === "exercise" ? { ...facts, offered: offered.splice(0) } : facts];
  });
}

const roles = ["skip-execution", "solution", "exercise"] as const;
