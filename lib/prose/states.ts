import { linesOf } from "../input/lines.js";
import { keyFor } from "../trace/shapes/shape.js";
import type { Form } from "../trace/trace.js";
import type { Draft } from "./drafts.js";

const LONGEST_LINE = 10_000;

/** For a trace with no drafter of its own: the last list in each sentence, if it has the right length. */
export function draftStates(form: Form, written: string): Draft[] {
  const [{ width, gap, shape }] = form.columns;
  // Without its brackets or its lines, a tree would be drafted as some other tree.
  if (shape === "tree" && /\d ?[([]-?\d|\p{L}\(\p{L}\b|\\/u.test(written)) return [];
  const isValue = (word: string): boolean =>
    /^-?\d+$/.test(word) ||
    keyFor(word, form) !== undefined ||
    (!!gap && /^(?:_|∞|inf)$/.test(word));
  const [rows, setAside]: string[][] = [[], []];
  for (const { text } of linesOf(written)) {
    for (const sentence of text.slice(0, LONGEST_LINE).split(/(?<=[.!?])\s/)) {
      const lists: string[][] = [[]];
      for (const word of sentence.match(/-?[\p{L}\d]+|[_∞:|]| {2}/gu) ?? []) {
        if (isValue(word)) lists.at(-1)!.push(word);
        else if (word !== "and") lists.push([]);
      }
      const list = lists.findLast(({ length }) => (width ? length === width : length > 1));
      if (list) rows.push(list.join(" "));
      else setAside.push(sentence);
    }
  }
  return rows.length > 0 && shape !== "chains" ? [{ text: rows.join("\n"), setAside }] : [];
}
