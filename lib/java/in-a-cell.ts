import { display } from "../document/display.js";
import { verdict, type Block } from "../document/model.js";
import { bundleOf } from "../document/show.js";
import { Failure, InputError } from "../errors.js";

/** Checks Java files with the JDK, and shows the report. It runs their code with your rights. */
export function checkJava(...paths: string[]): void {
  if (paths.length === 0 || paths.some((path) => typeof path !== "string")) {
    throw new InputError(
      'checkJava needs a file\'s name in quotes, as in checkJava("MinSteps.java").',
    );
  }
  const report = import("#java").then(({ javaReport }) => javaReport(paths));
  display(report.catch(explained).then(bundleOf));
}

/** A notebook must still run to its end for someone who has no Java. */
function explained(error: unknown): Block {
  if (!(error instanceof InputError || error instanceof Failure)) throw error;
  return verdict(
    "neutral",
    error.message.replace(/^./, (first) => first.toUpperCase()),
  );
}
