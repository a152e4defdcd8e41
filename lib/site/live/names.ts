// A quick reading of a cell's names, for where a wrong guess does no harm. The parser is in the
// worker, which may not have started.
import { isSolution } from "../../page/visibility.js";
import type { LiveCell } from "./cell.js";

/** The names to offer as completions in a cell. A solution's would give it away. */
export function namesFor(cell: LiveCell, cells: LiveCell[]): string[] {
  const earlier = cells.slice(0, cells.indexOf(cell)).filter(({ saved }) => !isSolution(saved));
  const imported = [...earlier, cell]
    .flatMap(({ source }) => source.match(/(?<=^import \{)[^}]*/gm) ?? [])
    .flatMap((list) => list.match(/[\w$]+(?=\s*(,|$))/g) ?? []);
  return [...new Set([...earlier.flatMap(declaredIn), ...imported])];
}

/** Whether any of the other cells mentions a name that this one declares. */
export function isNeededBy(cell: LiveCell, others: LiveCell[]): boolean {
  const mentioned = new Set(others.flatMap(({ source }) => wordsOf(source)));
  return declaredIn(cell).some((name) => mentioned.has(name));
}

function declaredIn({ source }: LiveCell): string[] {
  const declared = /(?<=^(?:async )?(?:function|class|const|let|var|enum) )([\w$]+|[[{][^=]*)/gm;
  return (source.match(declared) ?? []).flatMap(wordsOf);
}

function wordsOf(code: string): string[] {
  return code.match(/[\w$]+/g) ?? [];
}
