import { labelledChoices, unlabelledChoices, type PastedChoices } from "./choices.js";

/** A question that is more than one bare list, cut into its lists, still as text, and its wording. */
export type Pasted = PastedChoices | PastedPrintout;

interface PastedPrintout {
  pops: string;
  pushes?: string;
  wording: string[];
}

const LONGEST_PASTE = 1_000_000;

export function splitPasted(text: string): Pasted | undefined {
  if (text.length > LONGEST_PASTE) return namedLists(text);
  const plain = withoutMarks(text);
  return (
    labelledChoices(plain) ?? namedColumns(plain) ?? namedLists(plain) ?? unlabelledChoices(plain)
  );
}

/** Without Markdown's emphasis, bullets and rules, or LaTeX's spaces. */
export function withoutMarks(text: string): string {
  return text
    .replace(/\*\*|[`$]/g, "")
    .replace(/\\[,; ]/g, " ")
    .replace(/^[ \t]*(?:[-*•◦○] +|\|)|^[-=|: ]{3,}$/gm, "");
}

const NAMED =
  /(?<![^\s,;{])"?(?:(push(?:ed|es)?|in(?:put)?)|pop(?:ped|s)?|out(?:put)?)(?:[ _]?(?:order|sequence|seq))?"?\s*(?:[:=]|[,;\t](?= *\d)|(?<=ed|order|sequence) (?=[\d[]))\s*/gi;

/** `pushed = [1, 2], popped = [2, 1]`, either way round. */
function namedLists(text: string): PastedPrintout | undefined {
  const marks = [...text.matchAll(NAMED)];
  const parts = marks.flatMap((mark, i) => {
    const from = mark.index + mark[0].length;
    const [list] = /^\[[^\]]*\]|^[-\d\s,;(){}]*\d\)?|^.*/.exec(
      text.slice(from, marks[i + 1]?.index),
    )!;
    const isList = /[\p{L}\d]/u.test(list) && !/^(?:true|false)\b/i.test(list);
    return isList ? [{ isPush: !!mark[1], list, start: mark.index, end: from + list.length }] : [];
  });
  if (parts.length !== 2 || parts[0].isPush === parts[1].isPush) return undefined;
  const [first, second] = parts;
  const [pushes, pops] = (first.isPush ? parts : parts.toReversed()).map(({ list }) =>
    list.replace(/[\s,;}]{1,999}$/, ""),
  );
  const wording = [
    text.slice(0, first.start),
    text.slice(first.end, second.start),
    text.slice(second.end),
  ];
  return { pops, pushes, wording };
}

/** A table with a column of pushes and one of pops. */
function namedColumns(text: string): PastedPrintout | undefined {
  const name = String.raw`"? *(push|pop)[a-z_ ]*"? *`;
  const header = new RegExp(String.raw`^${name}[,;\t|]${name}[|,;\t ]*$`, "im").exec(text);
  if (!header || header[1].length === header[2].length) return undefined;
  const rows = text
    .slice(header.index + header[0].length)
    .split("\n")
    .map((line) => line.split(/[,;\t|]/));
  const lists = [0, 1].map((i) => rows.map((cells) => cells[i] ?? "").join(" "));
  const [pushes, pops] = /push/i.test(header[1]) ? lists : lists.reverse();
  return { pops, pushes, wording: [text.slice(0, header.index)] };
}
