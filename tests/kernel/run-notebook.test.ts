import { setTimeout } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { runNotebook, startKernel } from "../../lib/kernel/run-notebook.js";
import { temporaryFolder } from "../support/workbook.js";
import { isRunning, notebookOf, textOf } from "./support.js";

const where = { name: "test.ipynb", cwd: temporaryFolder() };

describe("runNotebook", () => {
  it("tells the hooks each cell's tags", async () => {
    const source = '(globalThis as any)[Symbol.for("algorithms-workbook.hooks")].cell.tags';
    const notebook = notebookOf([{ source, metadata: { tags: ["solution"] } }, source]);
    const { cells } = await runNotebook(notebook, where);
    expect(cells.map((cell) => textOf(cell.outputs))).toEqual(["[ 'solution' ]", "[]"]);
  });

  it("returns a copy, the same each time, and reports progress", async () => {
    const notebook = notebookOf(["console.log(1); console.log(2);", "", "JSON.parse('{')"]);
    const untouched = structuredClone(notebook);
    const progress = [];
    const options = { ...where, allowErrors: true };
    const first = await runNotebook(notebook, { ...options, onCell: (...at) => progress.push(at) });
    expect(first.cells[0].outputs).toEqual([
      { output_type: "stream", name: "stdout", text: "1\n2\n" },
    ]);
    expect(JSON.stringify(first)).not.toMatch(/\/|node:/);
    expect(
      await runNotebook(notebook, { ...options, kernel: startKernel(notebook, where) }),
    ).toEqual(first);
    expect(notebook).toEqual(untouched);
    expect(progress).toEqual([
      [0, 2],
      [1, 2],
      [2, 2],
    ]);
  });

  it("lets the caller hold a cell back, and stops the kernel afterwards", async () => {
    let released;
    const { cells } = await runNotebook(notebookOf(["`${Date.now()} ${process.pid}`"]), {
      ...where,
      async aroundCell(_, run) {
        await setTimeout(300);
        released = Date.now();
        await run();
      },
    });
    const [ranAt, pid] = textOf(cells[0].outputs).split(" ").map(Number);
    expect(ranAt).toBeGreaterThanOrEqual(released);
    expect(isRunning(pid)).toBe(false);
  });

  it("can be aborted in the middle of a cell", async () => {
    const abort = new AbortController();
    const onCell = (done) =>
      done === 1 && setTimeout(100).then(() => abort.abort(new Error("enough")));
    const run = runNotebook(notebookOf(["1", "for (;;) {}"]), {
      ...where,
      onCell,
      signal: abort.signal,
    });
    await expect(run).rejects.toThrow("enough");
  });

  it("says so when the kernel cannot start", async () => {
    const run = runNotebook(notebookOf(["1"]), { ...where, cwd: `${where.cwd}/missing` });
    await expect(run).rejects.toThrow(
      "test.ipynb: the kernel did not start: no such file or directory",
    );
  });
});
