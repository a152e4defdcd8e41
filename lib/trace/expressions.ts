// Answers about expressions, where an operator can pass for markup, and working for the answer.
import { Unreadable, type Line } from "../input/lines.js";
import { ARROW } from "../input/tidy.js";
import { wordsIn } from "./shapes/row.js";
import type { Column, Form } from "./trace.js";

/** `ABC**` is not bold, and a star before a slash ends no comment, unless the line opens one. */
export function withStarsKept(written: string, { keys, columns }: Form): string {
  if (!columns[0].token || !keys.includes("*")) return written;
  const line = /^(?! *(?:\/\*|\*\*))([^\p{L}\d\n]*)([\p{L}\d].*)/gmu;
  return written.replace(line, (_, lead, rest) => lead + rest.replaceAll("*", "×"));
}

/** Refuses rows that hold more than a state, such as each token beside its stack. */
export function refuseWorking(rows: { column: Column; line: Line; text: string }[]): void {
  for (const [i, { column, line, text }] of rows.entries()) {
    if (!column.token && !column.isReal) return;
    const words = wordsIn(text, column);
    // One line of nearly postfix is a wrong answer. Several may be a rewriting by hand.
    if (column.token && !isPostfixSoFar(rows.length > 1 ? words : words.slice(0, 1)))
      throw new Unreadable(line, "in postfix, each operator comes after its two operands");
    const isSeveral = /;|[^\s|] *\[/.test(text) || text.search(ARROW) >= 0;
    if (column.isReal && (isSeveral || (i === 0 && rows.length > 1 && words.length > 1)))
      throw new Unreadable(line, `give the ${column.labels[0]} alone, from the first token on`);
  }
}

function isPostfixSoFar(words: string[]): boolean {
  let operands = 0;
  return words.every((word) => (operands += /[\p{L}\d_]/u.test(word) ? 1 : -1) > 0);
}
