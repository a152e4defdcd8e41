// A table of distances: a row for each step under the vertices in any order, pairs such as "B=3",
// or a row for each vertex. A dash, a blank or a vertex that is left out is as it was before.
import { quoted } from "../../document/wording.js";
import { Unreadable, type Line } from "../../input/lines.js";
import { ARROW } from "../../input/tidy.js";
import type { Value } from "../../input/value.js";
import { joined, Labels, type Label } from "../labels.js";
import type { Row } from "../shapes/row.js";
import { keyFor } from "../shapes/shape.js";
import { countsUp } from "../stated.js";
import type { Claim, Form } from "../trace.js";

interface Written {
  line: Line;
  step?: Claim["step"];
  /** A number before the row that may be a step or a vertex. */
  number?: number;
  settled: Value[];
  cells: Map<Value, string>;
}

const INFINITE = /^(?:\+?∞|inf(?:inity|ty)?|oo|null)$/i;
const BLANK = /^(?:_+|-+|∅|\.|")$/;
const HOW = 'give each vertex one distance and nothing else, as in "A=0 B=3 C=∞"';

const isCell = (word: string): boolean =>
  /^\d+(?:\.\d+)?$/.test(word) || INFINITE.test(word) || BLANK.test(word);

export function parseDistances(all: Line[], form: Form): Claim[] {
  const lines = all.filter(({ text }, i) => i === 0 || /[^|\s:-]/.test(text));
  const claims = claimsIn(lines, form);
  // With the vertices 0, 1 and 2, the line "0 1 2" may be a header or a step.
  const isUnclear =
    form.keys.every((key) => typeof key === "number") &&
    lines.length > 1 &&
    String(wordsIn(lines[0])) === String(form.keys) &&
    claims.every(({ step, column }) => step === undefined && column === "state");
  const top = { column: "state", value: form.keys, line: lines[0], mayBeIndex: true };
  return isUnclear ? [top, ...claims] : claims;
}

function claimsIn(lines: Line[], form: Form): Claim[] {
  const rows = rowsByVertex(lines, form) ?? rowsByStep(lines, form);
  const stated = rows.filter(({ cells }) => cells.size > 0);
  if (stated.length === 0) throw new Unreadable(lines[0], "it holds no distances");
  const isLoose = ({ cells, step, settled }: Written): boolean =>
    cells.size < form.keys.length && step === undefined && settled.length === 0;
  const loose = stated.length > 1 && stated.find(isLoose);
  if (loose) throw new Unreadable(loose.line, "which step is this?");

  const start = form.start.state as Row;
  // Either is more likely a list of the vertices as they are settled.
  const source = form.keys[start.indexOf(0)];
  const astray = stated.filter(({ cells }) => form.keys.includes(Number(cells.get(source)) || NaN));
  const isOneEach =
    start.length > 2 && stated.length > 1 && stated.every(({ cells }) => cells.size === 1);
  if (isOneEach || astray.length > 1) throw new Unreadable(stated[0].line, HOW);

  let before = start;
  const states = rows.map(({ cells }) => {
    before = form.keys.map((vertex, i) => {
      const cell = cells.get(vertex) ?? "_";
      return BLANK.test(cell) ? before[i] : INFINITE.test(cell) ? null : Number(cell);
    });
    return before;
  });
  // Books count the first row as 0 or 1, and some name in each row the vertex that is settled next.
  const opensWithStart = stated.length > 1 && String(states[0]) === String(start);
  const [{ step: first, settled: named }] = rows;
  const shift = first === 0 || first === 1 ? Number(!opensWithStart) - first : 0;
  const ahead = Number(opensWithStart && named.length > 0);
  const seen = new Set<Value>();
  return rows.flatMap(({ line, step: own, settled, cells }, i): Claim[] => {
    const step = typeof own === "number" ? own + shift : own;
    const [vertex, another] = settled.filter((one) => !seen.has(one));
    // A row names one vertex, or all that have been settled.
    const isSound =
      settled.length === 0 ||
      (vertex !== undefined && new Set(settled).size === (settled.length > 1 ? seen.size + 1 : 1));
    if (another !== undefined || !isSound)
      throw new Unreadable(line, "which vertex does it settle?");
    if (vertex !== undefined) seen.add(vertex);
    const when = typeof step === "number" ? step + ahead : undefined;
    return [
      ...(cells.size > 0 ? [{ step, column: "state", value: states[i], line }] : []),
      ...(vertex !== undefined ? [{ step: when, column: "settled", value: vertex, line }] : []),
    ];
  });
}

/** An empty cell is "_", and a colon is "=". */
function wordsIn({ text }: Line): string[] {
  const plain = text
    .replace(/^[-*+] (?=\p{L}{2}|\p{L} ?[:=])/u, "")
    .replace(/^(\(?\d+\)|\d+\.) /, "step $1 ")
    .replace(/\bd(?:ist)?[[(]([\p{L}\d_]+)[\])]/giu, "$1")
    .replace(/([|\t,]) *(?=\1)/g, "$1_")
    .replace(ARROW, ":")
    .replace(/(?<=\w)\.$/, "");
  return plain.replaceAll(":", "=").match(/=|[^\s,;|=()[\]{}*]+/g) ?? [];
}

function rowsByStep(lines: Line[], form: Form): Written[] {
  const rows: Written[] = [];
  let [order, namesVertices] = [form.keys, false];
  for (const line of lines) {
    const words = wordsIn(line);
    const header = headerIn(words, form, rows.length === 0 && order === form.keys && !!lines[1]);
    if (header) {
      if (line === lines.at(-1)) throw new Unreadable(line, "it heads no distances");
      [order, namesVertices] = [header, /^(?:vert|node|settle|visit)/i.test(words[0])];
      continue;
    }
    const { cells, lead } = cellsIn(words, order, form, line);
    const row = { line, cells, ...labelIn(lead, form, line) };
    if (row.settled.length === 0 && /^(?:order|visit|settle)[\p{L} =]*$/iu.test(lead.join(" ")))
      throw new Unreadable(line, "are these distances, or vertices?");
    const open = rows.at(-1);
    const isBare = (row.step ?? row.number ?? row.settled[0]) === undefined;
    const isNew = [...cells.keys()].every((vertex) => !open?.cells.has(vertex));
    if (open && isBare && isNew && (cells.size < 2 || open.cells.size === 0))
      open.cells = new Map([...open.cells, ...cells]);
    else if (open && row.step !== undefined && row.step === open.step && cells.size === 0)
      [open.settled, open.number] = [[...open.settled, ...row.settled], open.number ?? row.number];
    else if (!isBare || cells.size > 0) rows.push(row);
  }
  const numbered = rows.filter(({ number }) => number !== undefined);
  const isInOrder = numbered.every(({ number }, i) => number === numbered[0].number! + i);
  for (const row of numbered) {
    const isVertex = form.keys.includes(row.number!);
    if (isVertex && (namesVertices || row.step !== undefined)) row.settled.push(row.number!);
    else if (row.step === undefined && (!isVertex || (isInOrder && numbered[0].number! < 2)))
      row.step = row.number;
    else throw new Unreadable(row.line, `is ${row.number} a step or a vertex?`);
  }
  return rows;
}

/** Vertices that are numbers could be distances, so their header must be on top and look like one. */
function headerIn(words: string[], form: Form, isTop: boolean): Value[] | undefined {
  const { keys } = form;
  const order = words.slice(-keys.length).flatMap((word) => keyFor(word, form) ?? []);
  const lead = words.slice(0, -keys.length).join(" ");
  if (new Set(order).size < keys.length || /\d/.test(lead)) return undefined;
  // After a colon, they may be the order in which they were settled.
  const isList = lead.endsWith("=") && !/^(?:vert(?:ex|ices)|nodes?|v) =$/i.test(lead);
  if (keys.some((key) => typeof key === "string")) return isList ? undefined : order;
  const isHeaded = !isList && /^(?:step|iter|vert|node|settle|visit|v\b)/i.test(lead);
  const isNoRow =
    order[(form.start.state as Row).indexOf(0)] !== 0 || String(order) === String(keys);
  return isTop && (isHeaded || (!lead && isNoRow)) ? order : undefined;
}

function cellsIn(
  words: string[],
  order: Value[],
  form: Form,
  line: Line,
): { cells: Map<Value, string>; lead: string[] } {
  const tail = words.slice(-order.length);
  if (tail.length === order.length && tail.every(isCell)) {
    const cells = new Map(order.map((vertex, i) => [vertex, tail[i]]));
    return { cells, lead: words.slice(0, -order.length) };
  }
  const [cells, lead] = [new Map<Value, string>(), [...words]];
  while (lead.length > 1 && isCell(lead.at(-1)!)) {
    const length = lead.at(-2) === "=" ? 3 : 2;
    const vertex = keyFor(lead.at(-length) ?? "", form);
    const isSure = typeof vertex === "string" || length === 3 || words.length === 2;
    if (vertex === undefined || !isSure || /^step$/i.test(lead.at(-length - 1) ?? "")) break;
    if (cells.has(vertex)) throw new Unreadable(line, HOW);
    cells.set(vertex, lead.splice(-length).at(-1)!);
  }
  return { cells, lead };
}

function labelIn(lead: string[], form: Form, line: Line): Omit<Written, "line" | "cells"> {
  const [labels, settled, numbers]: [Labels, Value[], number[]] = [new Labels(form), [], []];
  const words = lead.filter((word) => word !== "=" && !BLANK.test(word));
  let label: Label | undefined = {};
  for (let at = 0; at < words.length && label;) {
    const [word, vertex] = [words[at], keyFor(words[at], form)];
    const part = labels.leading(words.slice(at, at + 2).map((one) => one.toLowerCase()));
    const isSettled = /^(?:settle|visit|vertex|node)/i.test(words[at - 1] ?? "");
    if (/^\d+$/.test(word) && !(isSettled && vertex !== undefined)) numbers.push(Number(word));
    else if (vertex !== undefined) settled.push(vertex);
    else if (part.length > 0) [label, at] = [joined(label, part.label), at + part.length - 1];
    else throw new Unreadable(line, isCell(word) ? HOW : `${quoted(word)} is not a vertex`);
    at++;
  }
  // A step's number may stand before its vertex, but a distance may not.
  const isLate =
    settled.length > 0 &&
    String(numbers.at(-1)) === words.at(-1) &&
    String(settled.at(-1)) !== words.at(-1);
  if (!label || numbers.length > 1 || isLate) throw new Unreadable(line, HOW);
  return { step: label.step, number: numbers[0], settled };
}

/** Each vertex has a line, and the start's holds only zeros. A header may number the steps. */
function rowsByVertex(lines: Line[], form: Form): Written[] | undefined {
  const all = lines.map((line) => wordsIn(line).filter((word) => word !== "="));
  const isHeaded = all.length === form.keys.length + 1;
  const table = all.slice(Number(isHeaded));
  const vertices = table.map(([name = ""]) => keyFor(name, form)!);
  if (table.length !== form.keys.length || !form.keys.every((key) => vertices.includes(key)))
    return undefined;
  const [, ...zeros] = table[vertices.indexOf(form.keys[(form.start.state as Row).indexOf(0)])];
  if (zeros.length < 2 || !zeros.every((cell) => cell === "0" || BLANK.test(cell)))
    return undefined;
  const odd = table.findIndex(
    (row) => row.length !== zeros.length + 1 || !row.slice(1).every(isCell),
  );
  if (odd >= 0) throw new Unreadable(lines[odd + Number(isHeaded)], HOW);
  const steps = all[0].filter((word) => /^\d+$/.test(word));
  const isNamed = all[0].some((word) => typeof keyFor(word, form) === "string");
  if (isHeaded && (isNamed || (steps.length > 0 && !countsUp(steps))))
    throw new Unreadable(lines[0], "head each column with the number of its step");
  return zeros.map((_, k) => ({
    line: lines[0],
    settled: [],
    cells: new Map(vertices.map((vertex, i) => [vertex, table[i][k + 1]])),
  }));
}
