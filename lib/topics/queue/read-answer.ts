import { quoted } from "../../document/wording.js";
import { cellsOf, firstLine, isRemark, isTitle, linesOf } from "../../input/lines.js";
import { Unreadable, withoutMarker } from "../../input/lines.js";
import { ARROW } from "../../input/tidy.js";
import type { Value } from "../../input/value.js";
import { valueFinder } from "../../input/value-finder.js";

/** A word such as `no` or `F` may be a value in the queue, a truth value, or both. */
export interface WrittenResult {
  text: string;
  value?: Value;
  truth?: boolean;
}

const PUSH = /\b(?:\w+\.)?(?:push|enqueue)(?: ?\([^()]{0,200}\)| [^\s,;:]+)?/gi;
const NO_RESULT =
  /^(?:(?:\w+\.)?(?:pop|peek|empty|isempty|dequeue|front)\??|null|undefined|void|none|nothing|n\/a|-+|returns?|gives?|is|and|then|results?|outputs?|answers?|the|are|first|second|third|next|last|finally|it|it's|queue)$/i;
const EMPTY = /^empty$/i;

/** Reads the results in order, with or without the operations that gave them. */
export function readResults(pushed: Value[], written: string, asked: number): WrittenResult[] {
  const lines = linesOf(written);
  const find = valueFinder(pushed);
  const isResultTitle = (cell: string): boolean => /^(?:result|return|output)/i.test(cell);
  const header = lines.map(({ text }) => cellsOf(text)).find((row) => row?.some(isResultTitle));
  const words: WrittenResult[] = lines.flatMap((line) => {
    const cells = header && cellsOf(line.text);
    const text = cells ? (cells[header.findIndex(isResultTitle)] ?? "") : withoutMarker(line.text);
    const read = wordsOf(text)
      .filter((word) => find(word) !== undefined || EMPTY.test(word) || !NO_RESULT.test(word))
      .map((word) => ({
        text: word,
        value: find(word) ?? (/^-?\d+$/.test(word) ? word : undefined),
        truth: truthOf(word),
      }));
    const stray = read.find((word) => !isResult(word) && !EMPTY.test(word.text));
    const hasResults = read.some(isResult);
    if (!stray) return hasResults || !/pop|peek/i.test(text) ? read : [];
    if (isTitle(line.text) || (isRemark(line) && !hasResults)) return [];
    throw new Unreadable(
      line,
      `${quoted(stray.text)} is not a value that was pushed, true or false`,
    );
  });
  // "Empty" names an operation, unless results are missing and no true or false follows it.
  const stated = words.filter(isResult);
  const results =
    stated.length >= asked
      ? stated
      : words.flatMap((word, i) => {
          if (isResult(word)) return [word];
          const next = words[i + 1];
          const isName = next?.truth !== undefined && next.value === undefined;
          return isName ? [] : [{ ...word, truth: true }];
        });
  if (results.length === 0) throw new Unreadable(firstLine(lines), "there is no result in it");
  return results;
}

function isResult({ value, truth }: WrittenResult): boolean {
  return (value ?? truth) !== undefined;
}

function wordsOf(text: string): string[] {
  return text
    .replace(PUSH, " ")
    .replace(/^[\p{L} ]{1,60}\d{0,3}:/u, " ")
    .replace(/\b(?:not |non-?|isn't )empty\b/gi, "false")
    .replace(ARROW, " ")
    .split(/[\s,;:=|()[\]{}]+|\.(?=\s|$)|\/\//)
    .filter(Boolean);
}

function truthOf(word: string): boolean | undefined {
  if (/^["']?(?:true|t|yes|1)["']?$/i.test(word)) return true;
  return /^["']?(?:false|f|no|0)["']?$/i.test(word) ? false : undefined;
}
