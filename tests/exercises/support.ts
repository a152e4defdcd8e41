import { DISPLAY } from "../../lib/document/display.js";
import { cellRunner } from "../support/cells.js";
import { importsCell } from "./right/index.js";

export const RESULT = "application/vnd.algorithms-workbook.result+json";

/** Runs cells in this process. Each gives the result that it showed last, with its HTML. */
export async function marker() {
  const { run } = cellRunner();
  await run(importsCell);
  return async (source, tags = []) => {
    let shown;
    globalThis[DISPLAY] = (bundle) => (shown = bundle);
    await run(source, tags);
    const bundle = await shown;
    return { ...bundle?.[RESULT], html: bundle?.["text/html"] };
  };
}
