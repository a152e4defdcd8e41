import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { examPaper } from "../../course/exam.js";
import { readQuestionSet } from "../../course/question-set.js";
import { answerSheet, joinSheets } from "../../course/sheet.js";
import type { Answer } from "../../document/model.js";
import { naming } from "../../errors.js";
import { packagePath } from "../../package-root.js";
import { readText } from "./input.js";

export async function sheetFromFile(path: string, hasKey: boolean): Promise<Answer> {
  const text = await readText(path);
  return naming(path === "-" ? "Standard input" : path, () => {
    const set = readQuestionSet(text);
    return hasKey ? answerSheet(set) : examPaper(set.title ?? "Questions", [set]);
  });
}

/** The sets in `data/`, which are numbered like the notebooks. */
export async function handoutSheet(hasKey: boolean): Promise<Answer> {
  const folder = packagePath("data");
  const names = (await readdir(folder)).filter((name) => /^\d.*\.json$/.test(name)).sort();
  const texts = await Promise.all(names.map((name) => readText(join(folder, name))));
  const sets = texts.map(readQuestionSet);
  return hasKey
    ? joinSheets("Algorithms Workbook: the answers", sets.map(answerSheet))
    : examPaper("Algorithms Workbook: the questions", sets);
}
