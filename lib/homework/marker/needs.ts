// Each answer runs with only the cells that it needs, so a bad cell spoils no other answer.
import { syntaxOf, type Syntax } from "../syntax.js";

export interface Part {
  syntax: Syntax;
  /** Whether it may be run for what it changes, and not only for a name that it declares. */
  mayPrepare?: boolean;
}

/** What to run, in order, with `target` last. An import stands alone, without the rest of its cell. */
export function neededFor<P extends Part>(target: P, cells: P[]): (P | Part)[] {
  const end = cells.indexOf(target);
  const provides = ({ syntax }: P, name: string): boolean =>
    syntax.declares.includes(name) || syntax.imports.has(name);
  // A helper that was moved down the notebook is still theirs.
  const provider = (name: string, before: number): P | undefined =>
    cells.findLast((cell, i) => i < before && provides(cell, name)) ??
    cells.find((cell) => provides(cell, name));

  function closure(roots: P[]): (P | Part)[] {
    const [order, seen] = [[] as (P | Part)[], new Set<P | string>()];
    const visit = (cell: P): void => {
      if (seen.has(cell)) return;
      seen.add(cell);
      for (const name of cell.syntax.uses) {
        // The cell sees one definition as it runs, and its functions see the latest at the check.
        for (const from of [provider(name, cells.indexOf(cell)), provider(name, end)]) {
          const statement = from?.syntax.imports.get(name);
          if (from && !statement) visit(from);
          else if (statement && !seen.has(statement)) {
            seen.add(statement);
            order.push({ syntax: syntaxOf(statement) });
          }
        }
      }
      order.push(cell);
    };
    seen.add(target);
    for (const root of roots) if (root !== target) visit(root);
    seen.delete(target);
    if (roots.includes(target)) visit(target);
    return order;
  }

  const needed = closure([target]);
  const used = new Set(needed.flatMap(({ syntax }) => syntax.uses));
  const data = needed.flatMap(({ syntax }) => syntax.data).filter((name) => used.has(name));
  const prepares = (cell: P): boolean =>
    cell.syntax.sets.some((name) => used.has(name) || !provider(name, end)) ||
    (cell.syntax.acts &&
      data.length > 0 &&
      closure([cell]).some(({ syntax }) => syntax.uses.some((name) => data.includes(name))));
  // A written answer names its trace only in a string.
  const calls = ({ syntax }: Part, name: string): boolean =>
    syntax.uses.includes(name) || syntax.imports.has(name);
  const isWritten = ["checkWritten", "checkPractice", "practice"].some((name) =>
    needed.some((part) => calls(part, name)),
  );
  const definesTrace = (cell: P): boolean => isWritten && calls(cell, "defineTrace");
  const earlier = cells
    .slice(0, end)
    .filter(
      (cell) => needed.includes(cell) || definesTrace(cell) || (cell.mayPrepare && prepares(cell)),
    );
  return closure([...earlier, target]);
}
