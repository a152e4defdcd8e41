import { runInThisContext } from "node:vm";
import { Cells } from "../../lib/cells/cells.js";
import * as workbook from "../../lib/index.js";

/** Runs one notebook's cells in this process: `await run(source, tags)` is a cell's last value. */
export function cellRunner() {
  const cells = new Cells(
    (id) => (id === "algorithms-workbook" ? workbook : import(id)),
    (script, filename) => runInThisContext(script, { filename }),
  );
  return { run: (source, tags = []) => cells.run(source, tags) };
}
