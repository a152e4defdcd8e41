import type { Block } from "./model.js";
import { writeText } from "./text.js";

/** A compiler that is not set to UTF-8 refuses these, even in a comment. */
const ascii: Record<string, string> = {
  "…": "...",
  "×": "x",
  "÷": "/",
  "−": "-",
  "→": "->",
  "∞": "inf",
};

/** The text form as one Java comment, which nothing in the text can end. */
export function* writeComment(block: Block): Generator<string> {
  let gap = "";
  yield "/*\n";
  for (const piece of writeText(block)) {
    for (const line of piece.replace(/\n$/, "").split("\n")) {
      if (line) yield `${gap} * ${inert(line)}\n`;
      gap = line ? "" : " *\n";
    }
  }
  yield " */\n";
}

/** Java reads a backslash and a `u` as an escape before it looks for the end of a comment. */
function inert(line: string): string {
  return line
    .replace(/[…×÷−→∞]/g, (character) => ascii[character])
    .replace(/\*(?=\/)|\\(?=u)/g, "$& ");
}
