import { isAbsolute, relative } from "node:path";
import type TS from "@tslab/typescript-for-tslab";
import { insteadOfJava } from "../../cells/java-habits.js";
import { adviceOnName } from "../../cells/unknown-names.js";
import { ts } from "./typescript.js";

const mostShown = 10;
const CANNOT_FIND_NAME = [2304, 2552, 2693];

/** A cell that the compiler refused, so that none of it ran. */
export class CompileError extends Error {
  /** Each problem, with the line it is on and a mark under the place. */
  readonly report: string[];

  constructor(
    override readonly name: "SyntaxError" | "TypeError",
    errors: TS.Diagnostic[],
  ) {
    super(messageOf(errors[0]).split("\n")[0]);
    this.report = errors.slice(0, mostShown).flatMap((error) => describe(name, error));
    if (errors.length > mostShown) this.report.push(`…and ${errors.length - mostShown} more.`);
  }
}

function describe(name: string, error: TS.Diagnostic): string[] {
  const heading = `${name}: ${messageOf(error)}`;
  const { file, start = 0, length = 0 } = error;
  if (!file) return [heading];
  const { line, character } = file.getLineAndCharacterOfPosition(start);
  const text = file.text.slice(start - character).split(/\r?\n/, 1)[0];
  // tslab puts one line of its own before a cell.
  const number = file.text.startsWith("export {};") ? line : line + 1;
  const isCell = !isAbsolute(file.fileName) || /\/__tslab__\.[jt]s$/.test(file.fileName);
  const place = isCell ? "" : `${relative(".", file.fileName)}, `;
  const indent = text.slice(0, character).replace(/[^\t]/g, " ");
  const mark = "^".repeat(Math.max(1, Math.min(length, text.length - character)));
  const advice =
    name === "SyntaxError"
      ? insteadOfJava(text)
      : CANNOT_FIND_NAME.includes(error.code) &&
        adviceOnName(file.text.slice(start, start + length));
  const lines = [heading, `  at ${place}line ${number}`, `    ${text}`, `    ${indent}${mark}`];
  return advice ? [...lines, `  ${advice}`] : lines;
}

function messageOf(error: TS.Diagnostic): string {
  return ts.flattenDiagnosticMessageText(error.messageText, "\n");
}
