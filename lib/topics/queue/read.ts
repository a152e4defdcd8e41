import { quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { headingsNote, readSequence, valueOf } from "../../input/sequence.js";
import { ARROW, tidy, withoutListMarkers } from "../../input/tidy.js";
import { requireFewEnough } from "../../input/values.js";
import type { Reading } from "../topic.js";
import type { QueueOperation } from "./trace.js";

const synonyms: Record<QueueOperation["op"], string[]> = {
  push: ["push", "enqueue", "enq", "add", "offer"],
  pop: ["pop", "dequeue", "deq", "remove", "poll"],
  peek: ["peek", "front", "top"],
  empty: ["empty", "isempty", "is_empty", "empty?"],
};
const operationNamed = new Map(
  Object.entries(synonyms).flatMap(([op, names]) =>
    names.map((name) => [name, op as QueueOperation["op"]]),
  ),
);

const EXAMPLE = 'Write operations as in "push 1, push 2, peek, pop, empty".';

/** Reads `push 1, pop` and its variants, such as `q.push(1); q.pop();` and `enqueue 1`. */
export function readOperations(text: string): Reading<QueueOperation[]> {
  const { words, headings } = wordsOf(tidy(text));
  const operations: QueueOperation[] = [];
  for (let i = 0; i < words.length; i++) {
    const op = operationOf(words[i]);
    const place = `operation ${operations.length + 1}`;
    if (!op) {
      if (/^(and|then)$/i.test(words[i]) && operationOf(words[i + 1] ?? "")) continue;
      throw new InputError(`${quoted(words[i])}, at ${place}, is not an operation. ${EXAMPLE}`);
    }
    if (op !== "push") {
      operations.push({ op });
      continue;
    }
    const word = words[++i];
    if (word === undefined || /^(push|pop|peek|empty)$/i.test(word)) {
      throw new InputError(`The push at ${place} has no value. ${EXAMPLE}`);
    }
    // "push 1,000" has a number with a comma in it, which the list reader explains.
    if (/^\d{3}$/.test(words[i + 1] ?? "")) readSequence(`${word},${words[i + 1]} 0`);
    operations.push({ op, value: valueOf(word.replace(/^(["'])(.+)\1$/, "$2")) });
  }
  if (operations.length === 0) throw new InputError(`There are no operations. ${EXAMPLE}`);
  requireFewEnough(operations.length, "operations");
  return { question: operations, notes: headings.length > 0 ? [headingsNote(headings)] : [] };
}

function operationOf(word: string): QueueOperation["op"] | undefined {
  return operationNamed.get(word.toLowerCase().replace(/^\w+\./, ""));
}

function wordsOf(text: string): { words: string[]; headings: string[] } {
  const lines = text.split("\n").filter((line) => /[^\s,;]/.test(line));
  const startsRun = (line: string): boolean => split(line).some(operationOf);
  const first = Math.max(0, lines.findIndex(startsRun));
  // A line with a number after one word may be a mistyped push, so it is not taken for a title.
  const titles = lines
    .slice(0, first)
    .some(
      (line) =>
        /^\s*\w+[ (]+-?\d+\W*$/.test(line) &&
        !/^\s*(week|question|exercise|part|set|sheet|lab)\b/i.test(line),
    )
    ? 0
    : first;
  const headings = lines.slice(0, titles).map((line) => line.trim());
  let body = withoutListMarkers(lines.slice(titles)).join("\n").trim();
  const label = /^(?:\(?\w{1,2}[).]|[\p{L}][\p{L}\d ]{0,60}[:=])\s+/u.exec(body)?.[0];
  if (label && !startsRun(label)) {
    headings.push(label.trim());
    body = body.slice(label.length);
  }
  return { words: split(body.replace(/^\[([^]*)\]\.?$/, "$1").replace(/\.$/, "")), headings };
}

function split(text: string): string[] {
  return text
    .replace(ARROW, " ")
    .replace(/(?<![^\s,;[])"((?:push|pop|peek|empty)\b[^"\n]{0,200})"/gi, "$1")
    .replace(/\b(push|enqueue|add|offer) ?\( ?([^\s,;]{1,200}?) ?\)(?![^\s,;.\]])/gi, "$1 $2")
    .replace(/\b(push|enqueue)(?::|(?=-?\d))/gi, "$1 ")
    .replace(/(?<=[a-z]) ?\( ?\)/gi, " ")
    .replace(/\bis empty\b/gi, "empty")
    .split(/[\s,;]+/)
    .filter(Boolean);
}
