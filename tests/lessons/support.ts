import { format } from "node:util";
import { vi } from "vitest";
import { DISPLAY } from "../../lib/document/display.js";
import { passedCode } from "../../lib/marking/passed.js";
import { tagsOf } from "../../lib/notebook/tags.js";
import { cellRunner } from "../support/cells.js";
import { everyNotebook, savedNotebook } from "../support/notebooks.js";

/** Each notebook, by its number. */
export const notebooks = Object.fromEntries(
  everyNotebook.map((name) => [name.slice(0, 2), savedNotebook(name)]),
);

export const has = (cell, tag) => tagsOf(cell).includes(tag);
export const isCode = (cell) => cell.cell_type === "code";
export const cellIn = (number, id) => notebooks[number].cells.find((cell) => cell.id === id);
export const checkedIn = ({ source }) => /^check\("([\w-]+)", (\w+)\)/m.exec(source)?.slice(1);

export const savedText = ({ outputs = [] }) =>
  outputs.map((output) => output.text ?? `${output.data["text/plain"]}\n`).join("");

/** A new session in this process. `run(cell)` gives the text that the cell shows. */
export function session() {
  const { run } = cellRunner();
  passedCode.clear();
  return async (cell) => {
    const shown = [];
    globalThis[DISPLAY] = (bundle) => shown.push(bundle);
    const log = vi.spyOn(console, "log");
    log.mockImplementation((...values) => shown.push({ "text/plain": format(...values) }));
    try {
      await (typeof cell === "string" ? run(cell) : run(cell.source, tagsOf(cell)));
    } finally {
      log.mockRestore();
    }
    return (await Promise.all(shown)).map((bundle) => `${bundle["text/plain"]}\n`).join("");
  };
}
