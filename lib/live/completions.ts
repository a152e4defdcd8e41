import { isSolution } from "../page/visibility.js";
import type { LiveCell } from "./cell.js";

/** The names that a cell and those before it import or declare. A solution's would give it away. */
export function namesFor(cell: LiveCell, cells: LiveCell[]): string[] {
  const earlier = cells.slice(0, cells.indexOf(cell)).filter(({ saved }) => !isSolution(saved));
  const declared = /(?<=^(?:async )?(?:function|class|const|let|var|enum) )[\w$]+/gm;
  const names = earlier.flatMap(({ source }) => source.match(declared) ?? []);
  for (const { source } of [...earlier, cell]) {
    for (const [, list] of source.matchAll(/^import \{([^}]*)\}/gm)) {
      names.push(...(list.match(/[\w$]+(?=\s*(,|$))/g) ?? []));
    }
  }
  return [...new Set(names)];
}
