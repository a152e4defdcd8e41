import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Answer } from "../../document/model.js";
import { naming } from "../../errors.js";
import { packagePath } from "../../package-root.js";
import { readQuestionSet } from "../../course/question-set.js";
import { answerSheet, joinSheets } from "../../course/sheet.js";
import { readText } from "./input.js";

export async function sheetFromFile(path: string): Promise<Answer> {
  const text = await readText(path);
  return naming(path === "-" ? "Standard input" : path, () => answerSheet(readQuestionSet(text)));
}

/** The sets in `data/`, which are numbered like the notebooks. */
export async function handoutSheet(): Promise<Answer> {
  const folder = packagePath("data");
  const names = (await readdir(folder)).filter((name) => /^\d.*\.json$/.test(name)).sort();
  const sheets = await Promise.all(names.map((name) => sheetFromFile(join(folder, name))));
  return joinSheets("Algorithms Workbook: the answers", sheets);
}
