import { dirname, resolve } from "node:path";
import type { Failure } from "../errors.js";
import { CellError, CellTimeout, DeadKernel } from "../kernel/failures.js";
import { runNotebook, type RunOptions } from "../kernel/run-notebook.js";
import { tagsOf } from "../notebook/tags.js";
import type { Cell, Notebook } from "../notebook/types.js";

export interface Executed {
  notebook: Notebook;
  /** Failures that the page shows, and that the command must report all the same. */
  failures: Failure[];
}

export type Settings = Omit<RunOptions, "name" | "cwd">;

export async function execute(
  notebook: Notebook,
  path: string,
  settings: Settings,
): Promise<Notebook> {
  if (notebook.cells.every((cell) => cell.cell_type !== "code")) return notebook;
  return runNotebook(notebook, { name: path, cwd: dirname(resolve(path)), ...settings });
}

/**
 * Runs every cell, so that one broken exercise does not cost a learner the whole hand-in. A cell
 * that hangs or kills the kernel takes its state along, so the run starts again without that cell.
 */
export async function executeAll(
  saved: Notebook,
  path: string,
  settings: Settings,
): Promise<Executed> {
  const fatal = new Map<string, Failure>();
  for (;;) {
    let running: string | undefined;
    try {
      const notebook = await execute(saved, path, {
        ...settings,
        allowErrors: true,
        async aroundCell(cell, run) {
          running = cell.id;
          if (!fatal.has(cell.id)) await run();
        },
      });
      const failures = notebook.cells.flatMap((cell, index) => {
        const thrown = settings.allowErrors ? [] : thrownBy(cell, index + 1, path);
        return fatal.get(cell.id) ?? thrown;
      });
      const cells = notebook.cells.map((cell) => showing(fatal.get(cell.id), cell));
      return { notebook: { ...notebook, cells }, failures };
    } catch (error) {
      if (!running || !(error instanceof CellTimeout || error instanceof DeadKernel)) throw error;
      fatal.set(running, error);
    }
  }
}

function thrownBy(cell: Cell, number: number, notebook: string): Failure[] {
  if (cell.cell_type !== "code" || tagsOf(cell).includes("raises-exception")) return [];
  const error = cell.outputs.find((output) => output.output_type === "error");
  return error ? [new CellError({ notebook, number, cell }, error)] : [];
}

function showing(failure: Failure | undefined, cell: Cell): Cell {
  if (!failure || cell.cell_type !== "code") return cell;
  const [ename, evalue] =
    failure instanceof CellTimeout
      ? ["Timeout", "This cell did not finish within the time limit."]
      : ["Crash", "This cell ended the kernel."];
  return { ...cell, outputs: [{ output_type: "error", ename, evalue, traceback: [] }] };
}
