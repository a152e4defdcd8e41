import { Failure } from "../errors.js";
import { without } from "../notebook/json.js";
import { tagsOf } from "../notebook/tags.js";
import type { Cell, CodeCell, Notebook } from "../notebook/types.js";
import { Kernel, KernelEnded } from "./client.js";
import { CellError, CellTimeout, DeadKernel, type CellPlace } from "./failures.js";
import { runnableLanguage } from "./language.js";
import { OutputRecorder } from "./record-outputs.js";

export interface RunOptions {
  /** What messages call the notebook. */
  name: string;
  /** The folder that cells run in. */
  cwd: string;
  /** The limit for each cell: 60 unless given, `Infinity` for none. */
  timeoutSeconds?: number;
  allowErrors?: boolean;
  /** Called before the first cell and after each. It counts only cells that run. */
  onCell?(done: number, total: number): void;
  /** Decides when a cell runs. Its time limit starts when `run` is called. */
  aroundCell?(cell: CodeCell, run: () => Promise<void>): Promise<void>;
  /** Aborting stops the kernel, and the run rejects with the signal's reason. */
  signal?: AbortSignal;
  /** An unused kernel from `startKernel`. The run stops it. */
  kernel?: Kernel;
}

const startSeconds = 120;

/** Starts a notebook's kernel ahead of its run. Call `stop()` on it if the run never happens. */
export function startKernel(notebook: Notebook, options: { name: string; cwd: string }): Kernel {
  return new Kernel(options.cwd, runnableLanguage(notebook, options.name));
}

/** Runs a notebook on a fresh kernel, and returns a copy that holds only this run's outputs. */
export async function runNotebook(notebook: Notebook, options: RunOptions): Promise<Notebook> {
  const kernel = options.kernel ?? startKernel(notebook, options);
  const stop = (): Promise<void> => kernel.stop();
  options.signal?.addEventListener("abort", stop);
  try {
    options.signal?.throwIfAborted();
    const cells = notebook.cells.map(cleared);
    const places = cells.flatMap((cell, index) =>
      isToRun(cell) ? [{ notebook: options.name, number: index + 1, cell }] : [],
    );
    await runCells(kernel, places, options);
    return { ...notebook, cells };
  } catch (error) {
    options.signal?.throwIfAborted();
    throw error;
  } finally {
    options.signal?.removeEventListener("abort", stop);
    await stop();
  }
}

async function runCells(kernel: Kernel, places: CellPlace[], options: RunOptions): Promise<void> {
  const { timeoutSeconds = 60, aroundCell = (_, run) => run() } = options;
  const recorder = new OutputRecorder();
  let failure: CellError | undefined;
  // A request's id is its index, so even an error from a cell's timer finds its cell.
  kernel.onMessage = (message) => {
    const place = places[Number(message.parentId)];
    if (!place) return;
    recorder.record(place.cell.outputs, message);
    const last = place.cell.outputs.at(-1);
    const mayFail = options.allowErrors || tagsOf(place.cell).includes("raises-exception");
    if (last?.output_type === "error" && !mayFail) failure ??= new CellError(place, last);
  };

  const runCell = async (place: CellPlace, index: number): Promise<void> => {
    const request = { code: place.cell.source, silent: false, stop_on_error: false };
    const metadata = { tags: tagsOf(place.cell) };
    const reply = kernel
      .request("execute_request", request, String(index), metadata)
      .catch((error) => {
        throw error instanceof KernelEnded ? new DeadKernel(place, error.message) : error;
      });
    const { content } = await within(
      timeoutSeconds,
      reply,
      () => new CellTimeout(place, timeoutSeconds),
    );
    if (failure) throw failure;
    if (content.status === "aborted") throw new DeadKernel(place, "it refused to run the cell");
    place.cell.execution_count = content.execution_count as number;
  };

  options.onCell?.(0, places.length);
  const slow = (): Error => new Error(`no answer within ${startSeconds} s`);
  await within(startSeconds, kernel.ready, slow).catch((error: Error) => {
    throw new Failure(`${options.name}: the kernel did not start: ${error.message}`);
  });
  for (const [index, place] of places.entries()) {
    await aroundCell(place.cell, () => runCell(place, index));
    options.onCell?.(index + 1, places.length);
  }
}

function cleared(cell: Cell): Cell {
  if (cell.cell_type !== "code") return cell;
  // `execution` holds the times of an earlier run.
  const metadata = without(cell.metadata, "execution");
  return { ...cell, metadata, outputs: [], execution_count: null };
}

function isToRun(cell: Cell): cell is CodeCell {
  if (cell.cell_type !== "code" || cell.source.trim() === "") return false;
  return !tagsOf(cell).includes("skip-execution");
}

function within<T>(seconds: number, work: Promise<T>, late: () => Error): Promise<T> {
  const longestTimer = 2 ** 31 - 1;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late()), Math.min(seconds * 1000, longestTimer));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
