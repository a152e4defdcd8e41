// A hand-in's cells, told apart with the master's help. Nothing else in the file counts.
import { originsOf } from "../../notebook/origins.js";
import type { Cell, Notebook } from "../../notebook/types.js";
import { isExercise, isPrivate } from "../../page/visibility.js";
import type { Master } from "../master.js";
import { syntaxOf } from "../syntax.js";
import type { Part } from "./needs.js";

export interface WorkCell extends Part {
  /** The master's cell that it began as, if that is known. */
  origin?: Cell;
  /** A worked answer, a cell as it was handed out, or one that the student wrote in. */
  role: "solution" | "given" | "theirs";
}

export interface Work {
  cells: WorkCell[];
  /** The students' copy as it was handed out. Of an exercise, only its imports. */
  given: WorkCell[];
  /** The hand-in's version of one of the master's cells, of any type. */
  versionOf(cell: Cell): Cell | undefined;
}

/** `given` is the students' copy. Its cells stand in for any that were deleted. */
export function workIn(handIn: Notebook, master: Master, given: Notebook): Work {
  const origins = originsOf(handIn.cells, master.notebook.cells);
  const versions = new Map([...origins].map(([cell, origin]) => [origin, cell]));
  const givenSources = new Set(
    given.cells.filter((cell) => !isExercise(cell)).map(({ source }) => source.trim()),
  );
  const theirs = handIn.cells.filter(isCode).map((cell): WorkCell => {
    const origin = origins.get(cell);
    const isAnswer = !!origin && isExercise(origin) && !isPrivate(origin);
    const isSolution = !isAnswer && (isPrivate(cell) || (!!origin && isPrivate(origin)));
    const isGiven = !isAnswer && givenSources.has(cell.source.trim());
    const role = isSolution ? "solution" : isGiven ? "given" : "theirs";
    const mayPrepare = !isAnswer && !isSolution && (!origin || master.deeds.has(origin));
    return { syntax: syntaxOf(cell.source), origin, role, mayPrepare };
  });
  const handedOut = given.cells.filter(isCode).flatMap((cell): WorkCell[] => {
    const origin = master.notebook.cells.find(({ id }) => id === cell.id);
    // An exercise's stub would hide a function that was moved.
    if (!isExercise(cell)) return [{ syntax: syntaxOf(cell.source), role: "given", origin }];
    const imports = new Set(syntaxOf(cell.source).imports.values());
    return [...imports].map((source) => ({ syntax: syntaxOf(source), role: "given" }));
  });
  const spares = handedOut
    .filter(
      ({ syntax }) =>
        !theirs.some((one) => one.role === "given" && one.syntax.source === syntax.source),
    )
    .map(({ syntax, role }) => ({ syntax, role }));
  return {
    cells: [...spares, ...theirs],
    given: handedOut,
    versionOf: (cell) => versions.get(cell),
  };
}

function isCode(cell: Cell): boolean {
  return cell.cell_type === "code";
}
