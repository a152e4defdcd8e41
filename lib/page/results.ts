// Which exercises a notebook has, and how each went. This also runs in a browser.
import { recordIn, RESULT_TYPE, type ResultRecord } from "../marking/result.js";
import type { Cell, Notebook, Output } from "../notebook/types.js";
import { withFields } from "./identity.js";
import { asRecord, asText } from "./record.js";
import { isExercise, isSolution } from "./visibility.js";

/** One mark to be earned. A cell may hold several. */
export interface ListedExercise {
  cell: string;
  id?: string;
  title: string;
}

/** A result, or what stands in for one when an exercise's cell failed or reported none. */
export interface ExerciseResult extends ListedExercise, Omit<ResultRecord, "version" | "verdict"> {
  verdict: ResultRecord["verdict"] | "error" | "unchecked";
}

/** Notes the exercises in the metadata, where deleting a cell or its check leaves them listed. */
export function withExercisesListed(notebook: Notebook): Notebook {
  const marked = new Set(notebook.cells.filter(isMarked).map(({ id }) => id));
  const cells = notebook.cells.filter((cell) => cell.cell_type !== "code" || marked.has(cell.id));
  const list = resultsOf(cells).map(({ cell, id, title }) => ({ cell, id, title }));
  if (list.length === 0) return notebook;
  return withFields(notebook, { exercises: { version: 1, list } });
}

export function exercisesListedIn({ metadata }: Notebook): ListedExercise[] {
  const { version, list } = asRecord(asRecord(metadata.workbook).exercises);
  return (version === 1 && Array.isArray(list) ? list : []).map(asRecord).map((entry) => ({
    cell: String(entry.cell),
    id: asText(entry.id),
    title: asText(entry.title) ?? "Exercise",
  }));
}

/** A result for each listed exercise, and for any other that an exercise's cell reports. */
export function resultsIn(notebook: Notebook): ExerciseResult[] {
  const listed = exercisesListedIn(notebook);
  if (listed.length === 0) return resultsOf(notebook.cells);
  const reported = reportsOf(notebook.cells);
  const marked = new Set(notebook.cells.filter(isMarked).map(({ id }) => id));
  // A changed question has a new id, and takes the place of the one that it replaced.
  const others = latest(reported).filter(
    ({ cell, id }) => marked.has(cell) && !listed.some((one) => id && one.id === id),
  );
  const results = listed.map((exercise): ExerciseResult => {
    const same = reported.filter(({ id }) => id && id === exercise.id);
    const found = same.findLast(({ cell }) => cell === exercise.cell) ?? same.at(-1);
    const at = others.findIndex(({ cell }) => cell === exercise.cell);
    const other = at < 0 || (found && others[at].id) ? undefined : others.splice(at, 1)[0];
    const result = found ?? (other?.id ? other : { ...unchecked, ...other, ...exercise });
    return { ...result, cell: exercise.cell };
  });
  return [...results, ...others];
}

/** The results in the cells' outputs, solutions aside. Of two for one exercise, the later counts. */
export function resultsOf(cells: Cell[]): ExerciseResult[] {
  return latest(reportsOf(cells));
}

/** A text box is tagged as an exercise too, but is never marked. */
export function isMarked(cell: Cell): boolean {
  return cell.cell_type === "code" && isExercise(cell) && !isSolution(cell);
}

/** All of some outputs that their results depend on. */
export function resultOutputs(outputs: Output[]): Output[] {
  return outputs.flatMap((output): Output[] => {
    if (output.output_type === "error") return [{ ...output, traceback: [] }];
    const record = recordIn(output);
    if (!record) return [];
    return [{ output_type: "display_data", data: { [RESULT_TYPE]: record }, metadata: {} }];
  });
}

const unchecked = { verdict: "unchecked", message: "This cell reported no result." } as const;

function reportsOf(cells: Cell[]): ExerciseResult[] {
  let section = "Exercise";
  return cells.flatMap((cell): ExerciseResult[] => {
    if (isSolution(cell)) return [];
    if (cell.cell_type === "markdown" && !isExercise(cell)) {
      const prose = cell.source.replace(/^```[^]*?(^```|$(?![^]))/gm, "");
      section = prose.match(/(?<=^#{1,6} ).+/gm)?.at(-1) ?? section;
    }
    if (cell.cell_type !== "code") return [];
    const records = cell.outputs.flatMap((output) => recordIn(output) ?? []);
    const results = records.map((record) => ({ ...record, cell: cell.id }));
    if (!isExercise(cell)) return results;
    // Deleting or skipping a check must not improve the score.
    const all = results.length > 0 ? results : [{ ...unchecked, cell: cell.id, title: section }];
    const error = cell.outputs.find((output) => output.output_type === "error");
    if (!error) return all;
    const message = `${error.ename}: ${error.evalue}`;
    return all.map(({ cell, id, title }: ListedExercise) => ({
      ...{ cell, id, title },
      ...{ verdict: "error", message },
    }));
  });
}

function latest(results: ExerciseResult[]): ExerciseResult[] {
  return [...new Map(results.map((result) => [result.id ?? result, result])).values()];
}
