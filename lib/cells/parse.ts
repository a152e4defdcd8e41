import { parse, type Program } from "acorn";
import { transform } from "sucrase";
import { insteadOfJava } from "./java-habits.js";

export class CellSyntaxError extends SyntaxError {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

/** The cell as JavaScript, with every line where it was, and its tree. */
export function parseCell(source: string): { code: string; tree: Program } {
  try {
    const { code } = transform(source, {
      transforms: ["typescript"],
      disableESTransforms: true,
      // A later cell may be the one that uses them.
      keepUnusedImports: true,
    });
    const tree = parse(code, { ecmaVersion: "latest", sourceType: "module", ranges: true });
    return { code, tree };
  } catch (error) {
    const { message, loc, pos = 0 } = error as Error & { loc?: { line: number }; pos?: number };
    const reason =
      pos >= source.trimEnd().length
        ? "The cell ends too soon. Is a closing bracket missing?"
        : message.replace(/ \(\d+:\d+\)$/, "");
    const line = loc?.line ?? 0;
    const advice = insteadOfJava(source.split("\n")[line - 1] ?? "");
    throw new CellSyntaxError(advice ? `${reason}. ${advice}` : reason, line);
  }
}
