import { counted, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";

/** Operations as they would be typed, and what stood round them. */
export interface Calls {
  body: string;
  headings: string[];
}

const NAMES = /\[\s*["'][A-Z]\w*["']\s*,[\s\w"',]*\]/;

/**
 * Judges' sites give a run as two arrays, of names and of arguments, and the first name is the
 * class: `["MyQueue", "push", "pop"]` and `[[], [8], []]`.
 */
export function callsFromArrays(text: string): Calls | undefined {
  const found = NAMES.exec(text) ?? /\[\s*["']\w+["'][\s\w"',]*\](?=[^[]*\[\s*\[)/.exec(text);
  if (!found) return undefined;
  const after = text.slice(found.index + found[0].length);
  const lists = /\[\s*\[[^]*?\]\s*,?\s*\]/.exec(after);
  if (!lists) return undefined;
  const names = found[0].match(/\w+/g)!;
  const values = [...lists[0].slice(1).matchAll(/\[([^[\]]*)\]/g)].map(([, inner]) => inner.trim());
  if (names.length !== values.length) {
    throw new InputError(
      `There are ${counted(names.length, "name")} but ${counted(values.length, "list")} of ` +
        "arguments. Each name needs one, which may be empty.",
    );
  }
  const calls = names.map((name, i) => `${name} ${values[i].replace(/^null$/, "")}`);
  const isClass = /(?:queue|stack)$/i.test(names[0]) && !/^(?:en|de)queue$/i.test(names[0]);
  if (isClass && !/^(?:null)?$/.test(values[0])) {
    throw new InputError(`${quoted(names[0])} is made with an argument, which cannot be used.`);
  }
  const around = [text.slice(0, found.index), after.slice(lists.index + lists[0].length)];
  return {
    body: calls.slice(Number(isClass)).join("\n"),
    headings: around.map((part) => part.trim()).filter((part) => /[\p{L}\d]/u.test(part)),
  };
}

/** A table's operations and their values, found by the header. Other columns are set aside. */
export function callsFromTable(text: string): Calls | undefined {
  const header =
    /^(?=.*[,;\t|]).*?(?<![^,;\t|\n])[" ]*(?:op|operation|method|call)s?[" ]*(?![^,;\t|\n]).*/im.exec(
      text.slice(0, 5_000),
    );
  if (!header) return undefined;
  const separator = /[,;\t|]/.exec(header[0])![0];
  // A separator in quotes or brackets, as in PUSH(S, 4), is part of its cell.
  const cell = new RegExp(
    String.raw`(?<=^|[${separator}])(?:"[^"]*"|\([^()]*\)|[^${separator}])*`,
    "g",
  );
  const cellsOf = (line: string): string[] =>
    line.match(cell)!.map((one) => one.trim().replace(/^"(.*)"$/, "$1"));
  const names = cellsOf(header[0]);
  const used = [/^(?:op|operation|method|call)s?$/i, /^(?:value|arg|argument|item|key|x)s?$/i].map(
    (name) => names.findIndex((one) => name.test(one)),
  );
  if (used[0] < 0 || names.some((name) => /^(?:push|enqueue)\b/i.test(name))) return undefined;
  const rows = text
    .slice(header.index + header[0].length)
    .split("\n")
    .filter((line) => /[\p{L}\d]/u.test(line))
    .map(cellsOf);
  if (rows.some((cells) => cells.slice(names.findLastIndex(Boolean) + 1).some(Boolean)))
    return undefined;
  const titles = text.slice(0, header.index).split("\n");
  return {
    body: rows.map((cells) => used.map((i) => cells[i] ?? "").join(" ")).join("\n"),
    headings: [...titles, header[0]].filter((line) => /[\p{L}\d]/u.test(line)),
  };
}
