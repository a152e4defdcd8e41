import { quoted } from "../document/wording.js";
import { tidy } from "./tidy.js";

export interface Line {
  number: number;
  text: string;
  /** How many spaces stood before the text. */
  indent: number;
}

/** A written answer that cannot be read. It is never marked wrong. */
export class Unreadable extends Error {
  constructor(
    readonly line: Line,
    reason: string,
  ) {
    super(`Line ${line.number}, ${quoted(line.text)}, could not be read: ${reason}.`);
  }
}

const TITLE =
  /^(?:#+ |\/\/|sep=|(?:week|question|exercise|problem|part|home ?work|hw|assignment|lab|sheet|unit|name|date|student|exported?|report|page)\b|q\d)/i;

/** A spreadsheet may save 12 as "12" or as 12.0. */
const SPREADSHEET_CELL = /(?<=^|[,;\t])(?:"([^",;]{0,99})"|(\d{1,99})\.00?)(?=$|[,;\t])/g;

/** The lines with something on them, without Markdown's emphasis, fences and rules. */
export function linesOf(written: string): Line[] {
  return tidy(written)
    .split("\n")
    .map((raw, i) => {
      const text = raw.replace(/\*\*|`/g, "").replace(SPREADSHEET_CELL, "$1$2");
      const isEmpty = /^\s*```\w*\s*$|^[\s,;]*$/.test(raw) || isRule(text);
      const indent = text.length - text.trimStart().length;
      return { number: i + 1, text: isEmpty ? "" : text.replace(/^ +/, "").trimEnd(), indent };
    })
    .filter(({ text }) => text !== "");
}

/** A title or a comment, which a reader may pass over when it finds no answer in it. */
export function isRemark({ text }: Line): boolean {
  return !/\d/.test(text) || isTitle(text) || text.endsWith(":");
}

export function isTitle(text: string): boolean {
  return TITLE.test(text);
}

/** The text without a bullet or a number such as `3.`, `3)` or `Step 3:`. */
export function withoutMarker(text: string): string {
  return text.replace(
    /^(?:(?:step|move|op|operation) ?#?\d+ ?[.:)]|\(?\d+[.)](?=\s|\p{L})|[-*•](?=\s))\s*/iu,
    "",
  );
}

/** The cells of a table's row, split at bars or tabs. */
export function cellsOf(text: string): string[] | undefined {
  if (!/[|\t]/.test(text)) return undefined;
  return text
    .replace(/^\||\|$/g, "")
    .split(text.includes("|") ? "|" : "\t")
    .map((cell) => cell.trim());
}

/** The lines as one, for a message about the answer as a whole. */
export function firstLine(lines: Line[]): Line {
  return lines.find((line) => !isRemark(line)) ?? lines[0];
}

function isRule(text: string): boolean {
  return /^[-=+|:\s─-╿]+$/.test(text) && /--|==|─/.test(text);
}
