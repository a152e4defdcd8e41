// The states of an algorithm on a graph: the vertices so far, the edges so far, or the distances.
import type { Look } from "../../document/picture.js";
import { counted, quoted, spaced } from "../../document/wording.js";
import { edgeBetween, endsOf, type Graph } from "../../input/graph.js";
import { ARROW } from "../../input/tidy.js";
import type { Value } from "../../input/value.js";
import { parseDistances } from "../graph/parse-distances.js";
import { parseTaken } from "../graph/parse-taken.js";
import { graphPicture, type Progress } from "../graph/picture.js";
import type { Form } from "../trace.js";
import { row, type Row } from "./row.js";
import { keyFor, Misfit, type Shape } from "./shape.js";

/** An undirected edge, with its ends in sorted order. */
export type Ends = [Value, Value];

export const vertices: Shape<Value[]> = {
  example: "A C B",
  parseAnswer: (lines, form) =>
    parseTaken(lines, form, (text) => vertices.parse(text, form.columns[0], form)),
  parse: (text, _, form) => tokensIn(text).flatMap((word) => verticesIn(word, form)),
  print: (list) => list.join(" ") || "[]",
  difference: (theirs, right) => firstDifference(theirs, right, "vertex", "vertices"),
  draw: (list, _, { graph }) => graphPicture(graph!, visitedSoFar(list)),
};

export const edges: Shape<Ends[]> = {
  example: "A-C B-C",
  parseAnswer: (lines, form) =>
    parseTaken(lines, form, (text) => edges.parse(text, form.columns[0], form), true),

  parse(text, { graph }, form) {
    const list: Ends[] = [];
    // Where vertices are numbers, only a dash or a bracket tells an edge from a weight.
    const plain = text
      .replace(ARROW, "-")
      .replace(/["']/g, "")
      .replace(/[([{] ?([\p{L}\d_]+) ?, ?([\p{L}\d_]+) ?(?:, ?([-\d.]+) ?)?[)\]}]/gu, " $1-$2 $3 ")
      .replace(/(?<=[\p{L}\d])(?:--| -+ )(?=[\p{L}\d])/gu, "-");
    const words = plain.match(/-?[\p{L}\d_]+(?:[-.][\p{L}\d_]+)*|[^\s,;|:=.()[\]{}]/gu) ?? [];
    for (let at = 0; at < words.length; at++) {
      const weight = list.length > 0 && edgeBetween(graph!, list.at(-1)!)?.weight;
      const isNumber = /^-?[\d.]+$/.test(words[at]);
      if (isNumber && Number(words[at]) === weight) continue;
      if (isNumber) throw new Misfit(`${quoted(words[at])} is not the weight of an edge before it`);
      const ends = words[at].split("-").flatMap((word) => verticesIn(word, form));
      if (ends.length === 1 && words[at + 1]) ends.push(...verticesIn(words[++at], form));
      if (ends.length !== 2) throw new Misfit('write each edge as its two ends, as in "A-B"');
      list.push(endsOf({ from: ends[0], to: ends[1] }));
    }
    // "A C B D" may be the vertices in the order they joined.
    const areVertices = words.every((word) => keyFor(word, form) !== undefined);
    if (areVertices && list.length > 1 && new Set(list.flat()).size === words.length)
      throw new Misfit('write each edge with a dash, as in "A-B"');
    return list;
  },

  print: (list) => namesOf(list).join(" ") || "[]",
  difference: (theirs, right) => firstDifference(namesOf(theirs), namesOf(right), "edge", "edges"),
  draw: (list, _, { graph }) => graphPicture(graph!, takenSoFar(list)),
};

export const distances: Shape<Row> = {
  example: "A=0 B=3 C=∞",
  parseAnswer: parseDistances,
  parse: row.parse,
  print: (list, { slots }) => list.map((value, i) => `${slots![i]}=${value ?? "∞"}`).join(" "),
  difference: row.difference,
};

/** Each vertex bears its place in the order. */
export function visitedSoFar(list: Value[]): Progress {
  return {
    vertex(vertex) {
      const at = list.indexOf(vertex);
      return { look: lookAt(at, list), note: at < 0 ? undefined : String(at + 1) };
    },
    says: `In order so far: ${spaced(list) || "none"}.`,
  };
}

export function takenSoFar(list: Ends[]): Progress {
  return {
    vertex: (vertex) => ({ look: list.flat().includes(vertex) ? "plain" : "quiet" }),
    edge: (edge) => lookAt(namesOf(list).indexOf(endsOf(edge).join("-")), list),
    says: `Taken so far: ${spaced(namesOf(list)) || "none"}.`,
  };
}

/** Each vertex bears its distance. */
export function settledSoFar(graph: Graph, settled: Value[], list: Row): Progress {
  const noteOf = (vertex: Value): string => String(list[graph.vertices.indexOf(vertex)] ?? "∞");
  const all = graph.vertices.map((vertex) => `${vertex} ${noteOf(vertex)}`).join(", ");
  return {
    vertex: (vertex) => ({ look: lookAt(settled.indexOf(vertex), settled), note: noteOf(vertex) }),
    says: `Settled: ${spaced(settled) || "none"}. Distances: ${all}.`,
  };
}

function lookAt(index: number, list: unknown[]): Look {
  return index < 0 ? "quiet" : index === list.length - 1 ? "active" : "plain";
}

function namesOf(list: Ends[]): string[] {
  return list.map((ends) => ends.join("-"));
}

function tokensIn(text: string): string[] {
  return text.replace(ARROW, " ").match(/[^\s,;|.()[\]{}<>⟨⟩"'-]+/g) ?? [];
}

/** "ABD" is three vertices, where every name is one character. */
function verticesIn(word: string, form: Form): Value[] {
  const vertex = keyFor(word, form);
  if (vertex !== undefined) return [vertex];
  const names = form.keys.map(String);
  if (
    word &&
    names.every(({ length }) => length === 1) &&
    [...word].every((one) => names.includes(one))
  )
    return [...word].map((one) => keyFor(one, form)!);
  throw new Misfit(`${quoted(word)} is not a vertex of this graph`);
}

function firstDifference(
  theirs: Value[],
  right: Value[],
  one: string,
  many: string,
): string | undefined {
  const at = right.findIndex((item, i) => i < theirs.length && item !== theirs[i]);
  if (at >= 0)
    return `at ${one} ${at + 1}: you have ${theirs[at]}, where ${right[at]} would be right`;
  if (theirs.length === right.length) return undefined;
  return `in length: you have ${counted(theirs.length, one, many)}, but there should be ${right.length}`;
}
