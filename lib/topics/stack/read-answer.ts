import { quoted } from "../../document/wording.js";
import { cellsOf, firstLine, isRemark, linesOf, Unreadable } from "../../input/lines.js";
import { withoutMarker, type Line } from "../../input/lines.js";
import { ARROW } from "../../input/tidy.js";
import type { Value } from "../../input/value.js";
import { valueFinder } from "../../input/value-finder.js";

export interface WrittenOperation {
  op: "push" | "pop";
  value?: Value;
}

export interface WrittenPops {
  possible: boolean;
  operations: WrittenOperation[];
  text: string;
}

const NO = String.raw`impossible|invalid|(?:not|\w+n't|isnt|doesnt|wont)(?: \w+){0,2}? (?:possible|valid|achievable|work)|can(?: ?not|'?t) (?:be|happen|print|pop|produce|make)|no way|(?:no|false)(?! (?!it|because|since|as|the)\p{L})`;
const YES = "possible|not impossible|valid|achievable|can be done|yes|true";
const VERDICT = new RegExp(String.raw`(?<![\p{L}\d])(?:(?<no>${NO})|${YES})(?![\p{L}\d])`, "iu");
const FILLER =
  /^(?:and|answer|then|it|is|its|it's|the|this|that|a|with|by|as|follows|operations?|ops|sequence|stack|prints?|printed|returns?|gives?|outputs?|possible|valid|yes|true|so|done|in|order|my)$/i;
/** Stands for "pop them all" and the like. */
const REST = "×all";
const REPEATS: Record<string, number> = { twice: 2, thrice: 3 };

/** Reads the verdict and the operations. Beside "impossible", any explanation is allowed. */
export function readPopAnswer(pushes: Value[], written: string): WrittenPops {
  const lines = linesOf(written);
  const text = lines.map((line) => line.text).join("\n");
  const verdict = VERDICT.exec(text);
  const possible = !verdict?.groups!.no;
  const operations: WrittenOperation[] = [];
  const read = operationReader(pushes, operations);
  for (const line of lines) {
    const before = operations.length;
    const stray = read(operationsPart(line));
    if (stray === undefined) continue;
    // In a sentence, "pop 0" may be just what cannot be done.
    if (!possible) operations.length = before;
    if (!possible && before > 0) break;
    if (possible && (operations.length > before || !(isRemark(line) || VERDICT.test(line.text)))) {
      throw new Unreadable(line, `${quoted(stray)} is not a push, a pop or one of the values`);
    }
  }
  if (!verdict && operations.length === 0) {
    throw new Unreadable(firstLine(lines), "it says neither possible nor impossible");
  }
  return { possible, operations, text };
}

/** A line without its verdict, and without the stack or printout written beside an operation. */
function operationsPart({ text }: Line): string {
  const columns =
    cellsOf(text) ?? (/^\d+ {2}|\b(?:pop|push \S+) {2}/i.test(text) ? text.split(/ {2,}/) : []);
  const named = columns.filter((cell) => /\b(?:push|pop)/i.test(cell));
  if (named.length === 1 && columns.length > 1) return withoutMarker(named[0]);
  return withoutMarker(text)
    .replace(/^(?:(?!push|pop)[^:])*:/i, "")
    .replace(/^(?:im|not )possible\b/i, "")
    .replace(/(?<=(?:push|pop)[^[\]]{0,40})\[[^[\]]*\]/gi, " ")
    .replace(/\b(?:stack|output|printed)(?: is| now)? ?[:=](?:(?!push|pop).)*/gi, " ");
}

/** Makes a function that adds a line's operations, and returns the first word it cannot place. */
function operationReader(
  pushes: Value[],
  operations: WrittenOperation[],
): (text: string) => string | undefined {
  const find = valueFinder(pushes);
  /** The last pop of each "pop all". Counting from there keeps a long answer quick to read. */
  const emptying = new WeakSet<WrittenOperation>();
  const popTheRest = (): void => {
    const since = operations.slice(operations.findLastIndex((step) => emptying.has(step)) + 1);
    const held = since.reduce((sum, { op }) => sum + (op === "push" ? 1 : -1), 0);
    for (let left = held; left > 0; left--) operations.push({ op: "pop" });
    emptying.add(operations.at(-1)!);
  };
  return (text) => {
    let op: WrittenOperation["op"] | undefined;
    const add = (value: Value): void => {
      const last = operations[operations.length - 1];
      if (last.value === undefined) last.value = value;
      else operations.push({ op: op!, value });
    };
    for (const word of wordsOf(text, find)) {
      const named = /^(?:\w+\.)?(push|pop)(?:ed|ped|es|s)?$/i.exec(word)?.[1].toLowerCase();
      const times = Number(/^×(\d{1,3})$/.exec(word)?.[1] ?? REPEATS[word.toLowerCase()]);
      const ends = word.includes("…") ? word.split("…") : [];
      const [first, last] = ends.map((end) => pushes.indexOf(find(end)!));
      const value = find(word) ?? (/^-?\d{1,15}$/.test(word) ? Number(word) : undefined);
      if (named) operations.push({ op: (op = named as WrittenOperation["op"]) });
      else if (op && value !== undefined) add(value);
      else if (op === "pop" && word === REST) popTheRest();
      else if (op && times > 0) for (let i = 1; i < times; i++) operations.push({ op });
      else if (op && first >= 0 && last >= 0) {
        const run = pushes.slice(Math.min(first, last), Math.max(first, last) + 1);
        (first <= last ? run : run.reverse()).forEach(add);
      } else if (!FILLER.test(word)) return word;
    }
  };
}

function wordsOf(text: string, find: (word: string) => Value | undefined): string[] {
  return text
    .replace(/\s+/g, " ")
    .replace(ARROW, " ")
    .replace(
      /(?<=pop )(?:(?:them )?all(?: of them)?|everything|the rest|until empty)\b/gi,
      (words) => (find(words) === undefined ? REST : words),
    )
    .replace(/\b(push|pop)(?=\d)/gi, "$1 ")
    .replace(/(?<=pop|push)(?:\(\))? ?(?:[x×*] ?(\d+)|(\d+) times)/gi, " ×$1$2")
    .replace(/(?<=\w) ?(?:\.{2,3}|…) ?(?=\w)|(?<=\d)(?:-| to | through )(?=\d)/g, "…")
    .split(/[ ,;:=()[\]{}"]+|\.(?= |$)|\/\//)
    .filter((word) => word !== "" && word !== "-");
}
