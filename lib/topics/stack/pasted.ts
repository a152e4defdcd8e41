import { quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { listsIn, isProse, type Found } from "../../input/prose.js";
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
  const plain = text
    .replace(/\*\*|[`$]/g, "")
    .replace(/\\[,; ]/g, " ")
    .replace(/^[ \t]*(?:[-*•◦○] +|\|)|^[-=|: ]{3,}$/gm, "");
  return (
    labelledChoices(plain) ??
    namedColumns(plain) ??
    namedLists(plain) ??
    unlabelledChoices(plain) ??
    printoutInProse(plain)
  );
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

/** A sentence that holds the printout, and perhaps the pushes: "Can a stack print 3 1 2?" */
function printoutInProse(text: string): PastedPrintout | undefined {
  const isSentence = isProse(text) || /^(?:is|can) .{0,200}\?\s*$/i.test(text);
  if (!isSentence || !/\b(?:stack|push|pop)/i.test(text)) return undefined;
  const lists = listsIn(text);
  if (lists.length === 0 || lists.length > 2) return undefined;
  const { text: pops, index } = lists.length === 1 ? lists[0] : printoutOf(text, lists);
  const [before, after] = [text.slice(0, index), text.slice(index + pops.length)];
  // A list that runs on past what was found is left to the list reader.
  if (/^[\s,;]*-?\d/.test(after) || /(?:\d\w*[,;]|^\W*\d+\n)\s*$/m.test(before.slice(-20)))
    return undefined;
  if (lists.length === 1 && /^ (?:are|were) pushed\b/i.test(after)) {
    throw new InputError(`${quoted(pops)} is what is pushed. Write out the order of the pops too.`);
  }
  return { pops, wording: [before, after] };
}

const PUSH_WORD = /^(?:push|input|insert|enter|arriv|permutation of|turn)/i;
const ROLE = String.raw`(push|input|insert|enter|arriv|permutation of(?= $)|turn|pop|output|print|permutation|produc|obtain|come out|leave)\w*`;

/** Which of two lists is the printout, by the word that goes with each. It is never guessed. */
function printoutOf(text: string, lists: Found[]): Found {
  const [first, second] = lists.map((list, i) => {
    const from = i === 0 ? 0 : lists[0].index + lists[0].text.length;
    const [before, after] = [
      text.slice(from, list.index),
      text.slice(list.index + list.text.length),
    ];
    const word =
      new RegExp(
        String.raw`^ (?:(?:are|is|were|be|being|as|an?|the|valid|possible|stack) )+${ROLE}`,
        "i",
      ).exec(after) ?? new RegExp(String.raw`^[^]*\b${ROLE}[^.?]*$`, "i").exec(before);
    return word ? (PUSH_WORD.test(word[1]) ? 1 : -1) : 0;
  });
  if (first !== second) return lists[first > second ? 1 : 0];
  throw new InputError(
    `It is not plain which of ${quoted(lists[0].text)} and ${quoted(lists[1].text)} is pushed. ` +
      'Write "pushed = […], popped = […]".',
  );
}
