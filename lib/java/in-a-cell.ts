import { hooks } from "../cells/hooks.js";
import { exerciseNamed } from "../course/check.js";
import { display } from "../document/display.js";
import { verdict, type Block } from "../document/model.js";
import { bundleOf } from "../document/show.js";
import { listed, quoted } from "../document/wording.js";
import { Failure, InputError } from "../errors.js";
import { collector } from "../marking/submit.js";
import { questionAt, questions } from "./questions.js";

/** Checks Java files with the JDK, and shows the report. It runs their code with your rights. */
export function checkJava(...paths: string[]): void {
  if (paths.length === 0 || paths.some((path) => typeof path !== "string")) {
    throw new InputError(
      'checkJava needs a file\'s name in quotes, as in checkJava("MinSteps.java").',
    );
  }
  if (collector.now) return hooks.cell?.tags.includes("exercise") ? paths.forEach(set) : undefined;
  const report = import("#java").then(({ javaReport }) => javaReport(paths));
  display(report.catch(explained).then(bundleOf));
}

/** In a master's exercise cell, each part of the file is a question. No notebook answers it. */
function set(path: string): void {
  const question = questionAt(path);
  if (!question) {
    const names = questions.map(({ className }) => `${className}.java`);
    throw new InputError(`checkJava can set ${listed(names, "or")}, but not ${quoted(path)}.`);
  }
  for (const id of question.ids) {
    const java = { path, part: id, parts: question.ids.length };
    collector.now!({ id, exercise: exerciseNamed(id), attempt: undefined, java });
  }
}

/** A notebook must still run to its end for someone who has no Java. */
function explained(error: unknown): Block {
  if (!(error instanceof InputError || error instanceof Failure)) throw error;
  return verdict(
    "neutral",
    error.message.replace(/^./, (first) => first.toUpperCase()),
  );
}
