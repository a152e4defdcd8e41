import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { Kernel } from "../../lib/kernel/client.js";
import { OutputRecorder } from "../../lib/kernel/record-outputs.js";
import { parseNotebook } from "../../lib/notebook/parse.js";
import { serializeNotebook } from "../../lib/notebook/serialize.js";
import { temporaryFolder } from "../support/workbook.js";

export const kernelspec = {
  name: "algorithms-workbook",
  display_name: "TypeScript (Algorithms Workbook)",
  language: "typescript",
};

/** A cell is its source, or the fields that differ from an empty code cell. */
export function notebookOf(cells, metadata = { kernelspec }) {
  const blank = { cell_type: "code", metadata: {}, outputs: [], execution_count: null };
  return {
    nbformat: 4,
    nbformat_minor: 5,
    metadata,
    cells: cells.map((cell, index) => ({
      ...blank,
      id: `c${index}`,
      ...(typeof cell === "string" ? { source: cell } : cell),
    })),
  };
}

export function saveNotebook(cells, metadata, path = join(temporaryFolder(), "test.ipynb")) {
  writeFileSync(path, serializeNotebook(notebookOf(cells, metadata)));
  return path;
}

export function cellsIn(path) {
  return parseNotebook(readFileSync(path), path).cells;
}

export function textOf(outputs) {
  const text = (output) =>
    output.text ?? output.data?.["text/plain"] ?? output.traceback.join("\n");
  return outputs.map(text).join("");
}

/** One real kernel for the tests of a file, in a folder outside the checkout. */
export function sharedKernel(language) {
  const shared = {
    folder: temporaryFolder(),
    async outputs(code) {
      const outputs = [];
      const recorder = new OutputRecorder();
      shared.kernel.onMessage = (message) => recorder.record(outputs, message);
      await shared.kernel.request("execute_request", { code, stop_on_error: false });
      return outputs;
    },
    /** Runs cells in turn, and gives all the text that they output. */
    async text(...cells) {
      let text = "";
      for (const cell of cells) text += textOf(await shared.outputs(cell));
      return text;
    },
  };
  beforeAll(() => (shared.kernel = new Kernel(shared.folder, language)).ready);
  afterAll(() => shared.kernel.stop());
  return shared;
}

export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // An orphan that has ended stays listed until something collects it.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

export const patiently = { timeout: 90_000, interval: 50 };
