import type { Notebook } from "../notebook/types.js";
import { refuseLeaks } from "./leaks.js";
import { Master } from "./master.js";
import { questionsOf } from "./questions.js";
import { studentsCopy } from "./students-copy.js";

/** The one copy that a site gives everyone. A notebook is run only if it has exercises to define. */
export async function publicCopy(
  notebook: Notebook,
  path: string,
  seconds: number,
): Promise<Notebook> {
  if (!notebook.cells.some(({ source }) => /define(?:Exercise|Trace)/.test(source))) {
    return studentsCopy(notebook, new Map());
  }
  const master = await Master.runHere(notebook, path, seconds);
  const copy = studentsCopy(notebook, master.deeds);
  await refuseLeaks(master, await questionsOf(master), copy);
  return copy;
}
