import { alignedUnder, cellsOf } from "../input/answer/cells.js";
import { linesOf, type Line } from "../input/lines.js";
import { ARROW } from "../input/tidy.js";
import { withStarsKept } from "../trace/expressions.js";
import { wordsIn } from "../trace/shapes/row.js";
import { keyFor } from "../trace/shapes/shape.js";
import { shapeOf } from "../trace/shapes/shapes.js";
import type { Form } from "../trace/trace.js";
import type { Draft } from "./drafts.js";

const LONGEST_LINE = 10_000;

/** For a trace with no drafter of its own: the longest run of values in each sentence. */
export function draftStates(form: Form, written: string): Draft[] {
  const [column] = form.columns;
  const { width, shape } = column;
  const lines = linesOf(written);
  const named = fromTable(lines, form) ?? fromLabel(lines, form);
  if (named) return [named];
  const { hasLevels } = shapeOf(column);
  // Without its brackets or its lines, a tree would be drafted as some other tree.
  if (hasLevels && /\d ?[([]-?\d|\p{L}\(\p{L}\b|\\/u.test(written)) return [];
  const [rows, setAside]: string[][] = [[], []];
  for (const { text } of linesOf(withStarsKept(written, form))) {
    for (const sentence of text.slice(0, LONGEST_LINE).split(/(?<=[.!?])\s/)) {
      const listIn = (text: string): string[] | undefined => {
        const least = !width && /: *\S+$/.test(text) ? 1 : 2;
        const lists = listsIn(text, form).filter(({ length }) =>
          width ? length === width : length >= least,
        );
        return lists.sort((a, b) => a.length - b.length).at(-1);
      };
      // An arrow may lead from one state to the next, and a bar may stand inside a state.
      const list =
        listIn(hasLevels || width ? sentence.replace(ARROW, ":") : sentence) ??
        listIn(sentence.replace(/ *\| */g, " "));
      // Left out, a row that has lost a key could pass for a step that changes nothing.
      const words = wordsIn(sentence.slice(sentence.lastIndexOf(":") + 1), column);
      if (!list && width && 2 * words.length > width && words.every((word) => isValue(word, form)))
        return [];
      // A bare label is an address, and may be the very thing that is wrong.
      const [label = ""] = /^(?:\d+|[^\p{L}\s]): /u.exec(sentence) ?? [];
      if (list) rows.push(label + list.join(" "));
      else setAside.push(sentence);
    }
  }
  return rows.length > 0 && shape !== "chains" ? [{ text: rows.join("\n"), setAside }] : [];
}

/** A bracket with words in it is a remark, so its values stand apart. */
function listsIn(text: string, form: Form): string[][] {
  const [{ gap, token }] = form.columns;
  const parts = text.replace(/\((?=[^()]*\p{L}{2})([^()]*)\)/gu, ":$1:");
  const word = token
    ? /[\p{L}\d]+|[^\s,.[\]]| {2}/gu
    : /(?<![\p{L}\d])-?[\p{L}\d]+(?:\.\d+)?|[_∞:|=]|(?<!\w)-(?![\w>])| {2}/gu;
  const lists: string[][] = [[]];
  for (const one of parts.match(word) ?? []) {
    if (isValue(one, form)) lists.at(-1)!.push(one);
    else if (one !== "and" && (gap || one !== "-")) lists.push([]);
  }
  return lists;
}

function isValue(word: string, form: Form): boolean {
  const [{ gap, token }] = form.columns;
  const isKey = (text: string): boolean => keyFor(text, form) !== undefined;
  if (token) return isKey(word) || [...word].every(isKey);
  return /^-?[\d.]+$/.test(word) || isKey(word) || (!!gap && /^(?:[_∞-]|inf|null)$/.test(word));
}

/** The column of a table that is headed as the state is, with each row's step if it has one. */
function fromTable(lines: Line[], { columns: [{ labels }], unit }: Form): Draft | undefined {
  const isState = (cell: string): boolean => labels.includes(cell.trim().toLowerCase());
  for (const [at, head] of lines.entries()) {
    if (head.text.length > LONGEST_LINE) continue;
    const separator = (["|", "\t", "  "] as const).find((one) => head.text.includes(one));
    const heads = separator ? cellsOf(head, separator) : [];
    const index = heads.findIndex(isState);
    if (index < 0 || at === lines.length - 1) continue;
    const rows = lines.slice(at + 1).flatMap((line) => {
      const cells =
        separator === "  " ? alignedUnder(head, line, separator) : cellsOf(line, separator!);
      const step = heads[0].toLowerCase() === unit.toLowerCase() && /^\d+/.exec(cells[0])?.[0];
      // Square brackets mark what changed.
      const state = cells[index]?.replace(/\[([^\]]+)\]/g, "$1");
      const isStart = /^start$/i.test(cells[0]);
      if (!state || (isStart && state === "[]")) return [];
      return isStart ? `Start: ${state}` : step ? `${unit} ${step}: ${state}` : state;
    });
    return { text: rows.join("\n"), setAside: lines.slice(0, at).map(({ text }) => text) };
  }
}

/** Where one thing is asked about the last state, the line that names it. */
function fromLabel(lines: Line[], { columns: [{ name, labels }], start }: Form): Draft | undefined {
  const isNamed = ({ text }: Line): boolean => text.toLowerCase().includes(`${labels[0]}:`);
  const [line, another] = lines.filter(isNamed);
  if (name in start || !line || another) return undefined;
  const setAside = lines.filter((one) => one !== line).map(({ text }) => text);
  return { text: line.text.slice(line.text.lastIndexOf(":") + 1).trim(), setAside };
}
