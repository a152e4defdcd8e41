// What stands around an exact answer and is never marked: notes, and a title above it.
import { withoutMarkup } from "../input/answer/markup.js";
import { tidy } from "../input/tidy.js";

/** An answer with some lines blanked, so that the others keep their numbers. */
export interface Parted {
  text: string;
  setAside: string[];
  /** False once a line was taken for a title only because it is short and holds no value. */
  isSure: boolean;
}

const NOTE = /^\s*(?:[-*+] )?note ?:/i;
const NUMBERED = String.raw`(?:week|question|q|exercise|ex|problem(?: set)?|part|home ?work|hw|assignment|lab|(?:work)?sheet|task|quiz|chapter|section|tutorial)\.? ?#?\d+(?:\.\d+)*(?:[a-z]\b| ?\([a-z]\))?`;
const NUMBERED_PARTS = new RegExp(String.raw`\b${NUMBERED}`, "gi");
const NUMBERED_LABEL = new RegExp(String.raw`^(\s*)${NUMBERED} ?[.:)]`, "i");
const COURSE_OR_DATE = /^[A-Z]{2,4} ?\d{3}(?= \p{L}|[:,]|$)|\b\d{4}-\d\d-\d\d\b/gu;
const WRITER = /^(?:name|student(?: name| id)?|id|roll no|date|course|class|author|title)\.? ?:/i;
const MOST_TITLE_LINES = 5;

/** The answer without its notes, and then with more and more of its opening taken for a title. */
export function* withoutAsides(
  written: string,
  looksLikeTitle: (line: string) => boolean,
): Generator<Parted> {
  const typed = tidy(written).split("\n");
  // Markup in a note must not change how the other lines are read.
  const lines = typed.map((line) => (NOTE.test(line) ? "" : line));
  const seen = withoutMarkup(lines.join("\n")).map((rows) => rows.join(" ").trim());
  const setAside = typed.filter((line) => NOTE.test(line)).map((line) => line.trim());
  const blank = (i: number): void => {
    setAside.push(seen[i]);
    [lines[i], seen[i]] = ["", ""];
  };
  seen.forEach((text, i) => NOTE.test(text) && blank(i));
  let isSure = true;
  const parted = (): Parted => ({ text: lines.join("\n"), setAside: [...setAside], isSure });
  yield parted();
  for (let count = 0; count < MOST_TITLE_LINES; count++) {
    const at = seen.findIndex((text) => /[\p{L}\d]/u.test(text));
    if (at < 0 || seen[at].length > 200) return;
    const words = seen[at].replace(NUMBERED_PARTS, "").replace(COURSE_OR_DATE, "");
    const isHeading = /^# |<h1|\\(?:section|title)/.test(lines[at]) || /^={3,}$/.test(seen[at + 1]);
    const isShort = looksLikeTitle(words);
    if (isHeading || WRITER.test(seen[at]) || isShort) {
      isSure &&= isHeading || WRITER.test(seen[at]) || words !== seen[at];
      blank(at);
    } else if (NUMBERED_LABEL.test(lines[at])) {
      lines[at] = lines[at].replace(NUMBERED_LABEL, (label) => " ".repeat(label.length));
      seen[at] = "";
      return yield parted();
    } else return;
    yield parted();
  }
}

/** An answer, and under it some words of the learner's that are kept but never marked. */
export function withNotes(answer: string, words: string): string {
  const lines = words.split(/[\n\r\v\f\u0085\u2028\u2029]/).filter((line) => line.trim());
  const notes = lines.map((line) => (NOTE.test(line) ? line : `Note: ${line}`));
  return [answer, ...notes].filter(Boolean).join("\n");
}
