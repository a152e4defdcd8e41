import { quoted } from "../../document/wording.js";
import { cellsOf, isTitle, Unreadable, type Line } from "../../input/lines.js";
import { ARROW } from "../../input/tidy.js";
import type { Value } from "../../input/value.js";
import { wordsOf, type Vocabulary } from "./vocabulary.js";

/** Some values with the label written before them. A heading is a label with no values. */
export interface Row {
  label: string;
  values: Value[];
}

/** Words that a number may follow without being a value. */
const NUMBERED =
  /^(?:pass|bucket|bin|queue|digit|step|round|iteration|letter|position|place|after|by)$/i;
const LABEL_WORD =
  /^(?:pass\d*|bucket|bin|queue|digit|step|round|iteration|letter|place|after|order|start|input|sorted|result|final|ones|units|tens|hundreds|thousands|blank|negative|rest|\d+(?:s|'s|st|nd|rd|th)|[\p{L}_])$/iu;
const NOTHING = /^(?:-+|empty|none|and|∅|\/|\.)$/i;
const LATER_LABEL = /(?:\b(?:after|bucket|pass) ){0,2}[^\s,;|\])]+(?: \([\w ]{1,20}\))? ?$/i;

/** The rows on one line of a written trace. There are several when it has several labels. */
export function rowsOf(line: Line, vocabulary: Vocabulary, previous?: Row): Row[] {
  const text = line.text.replace(/^[-*•] /, "");
  const parts = text.split(/:|=(?!=*>)/);
  if (parts.length === 1) return [rowOf(line, text, vocabulary, previous?.label ?? "")];
  let label = parts[0];
  return parts.slice(1).map((part, i) => {
    const next = i < parts.length - 2 ? (LATER_LABEL.exec(part.slice(-80))?.[0] ?? "") : "";
    const listed = isTitle(text) && !/^part/i.test(text) && /\p{L}/u.test(part) ? "" : part;
    const { values } = rowOf(line, listed.slice(0, part.length - next.length), vocabulary);
    const row = { label: label.replace(/^[\s|{["']+|["'\s\]]$/g, ""), values };
    label = next;
    return row;
  });
}

/** With no colon to go by, the label is what stands before the values. After one, nothing is above. */
function rowOf(line: Line, text: string, vocabulary: Vocabulary, labelAbove?: string): Row {
  const { valueOf, overlap, size } = vocabulary;
  const isValue = (word: string): boolean => valueOf(word) !== undefined;
  const valuesIn = (some: string[]): Value[] => some.filter(isValue).map((word) => valueOf(word)!);
  const isWhole = (some: string[]): boolean =>
    some.length === size && overlap(valuesIn(some)) === size;

  // A note in brackets may follow the values, as in "(unchanged)".
  const note = /(?<=\d ?|\p{L} )\([\p{L} ]{1,60}\)\.?$/u.exec(text.slice(-80))?.[0] ?? "";
  const body = wordsOf(note).every(isValue) ? text : text.slice(0, -note.length);
  const words = wordsOf(body).filter((word) => isValue(word) || !NOTHING.test(word));

  let start = words.findLastIndex((word) => !isValue(word)) + 1;
  const isNumbered =
    start > 0
      ? NUMBERED.test(words[start - 1]) && /^\d{1,3}$/.test(words[start] ?? "")
      : labelAbove !== undefined &&
        (hasNumbering(body) || (isWhole(words.slice(1)) && isIndex(body, vocabulary, labelAbove)));
  if (isNumbered && !isWhole(words.slice(start))) start++;
  const [label, listed] = [words.slice(0, start), words.slice(start)];
  const row = { label: label.join(" "), values: valuesIn(listed) };
  if (isWhole(listed) || label.every(isValue)) return row;

  const unnumbered = label.filter((_, i) => !NUMBERED.test(label[i - 1] ?? ""));
  const [strays, hidden] = [label.filter((word) => !isValue(word)), overlap(valuesIn(unnumbered))];
  const isProse = strays.length > 1 && strays.length > 2 * (hidden + listed.length);
  if (isProse || isTitle(text) || hidden + listed.length === 0) return { label: text, values: [] };
  if (hidden < 2 && strays.some((word) => LABEL_WORD.test(word)) && !/\d\p{L}\d/u.test(row.label)) {
    return row;
  }
  throw new Unreadable(line, `${quoted(strays.at(-1))} is not one of the values`);
}

/** `1. …`, `1) …`, `[1] …`, or a digit set apart from the values by one bar, arrow or wide gap. */
function hasNumbering(text: string): boolean {
  if (/^\d{1,2}[.)]\s|^(?:\(\d{1,2}\)|\[\w\])(?:\s+[^[(\s]|$)/.test(text)) return true;
  const cells = cellsOf(text) ?? text.replace(ARROW, "  ").split(/ {2,}| - /);
  return (
    cells.length === 2 && /^(?:\w|\d{3})$/.test(cells[0].trim()) && !/^\d{3}\s+\d+$/.test(text)
  );
}

/** A digit counts the passes if it follows on, cannot be a value, or has a cell to itself. */
function isIndex(text: string, { valueOf, overlap }: Vocabulary, labelAbove: string): boolean {
  const [first] = wordsOf(text.slice(0, 20));
  if (!/^\d$/.test(first)) return false;
  const followsOn = labelAbove === String(Number(first) - 1);
  return followsOn || overlap([valueOf(first)!]) === 0 || cellsOf(text)?.[0] === first;
}
