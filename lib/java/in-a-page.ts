import type { Answer } from "../document/model.js";
import { InputError } from "../errors.js";

/** Stands in for check.ts where there is no Node. package.json's `imports` chooses. */
export async function javaReport(paths: string[]): Promise<Answer> {
  const names = paths.map((path) => (/^[\w./-]+$/.test(path) ? path : "FILE")).join(" ");
  throw new InputError(
    `A page cannot run Java. In a terminal, type: algorithms-workbook java check ${names}`,
  );
}
