// A graph as people type it: edges, as in "A-B 3, A->C 4", or adjacency lists, as in "A: B C".
import { grouped, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { compareVertices, edgeText, endsOf, type Edge, type Graph } from "./graph.js";
import { ARROW, tidy, withoutListMarkers } from "./tidy.js";
import type { Value } from "./value.js";

const MOST_VERTICES = 100;
const MOST_EDGES = 1_000;
const MOST_CHARACTERS = 100_000;
const MOST_WEIGHT = 1_000_000;

const NAME = String.raw`[\p{L}\d_]{1,20}(?![\p{L}\d_]|\.\d)`;
const NUMBER = String.raw`-?\d+(?:\.\d+)?(?![\p{L}\d_]|\.\d)`;
/** A number that begins the next edge is no weight. */
const WEIGHT = String.raw`(?: ?[:=(] ?| )(${NUMBER})(?!-|→| -(?!\d)| →) ?\)?`;
const EDGES = String.raw`(${NAME}(?:(?:-| - |- | -(?!\d)| ?→ ?)${NAME})*)(?:${WEIGHT})?`;
const HEAD = new RegExp(`^(${NAME}) ?:`, "u");
const TITLE = /^(?:#.*|\p{L}{2,}(?: [\p{L}\d']+)+:?|(?:graph|edges) ?[:=])$/iu;
const FORMS = 'Write edges, as in "A-B 3, A->C 4", or a list to a line, as in "A: B C".';

/** Lists are undirected if each edge is listed at both ends, unless `lists` says which they are. */
export function readGraph(text: string, notes: string[], lists?: "directed" | "undirected"): Graph {
  if (text.length > MOST_CHARACTERS) throw pastLimit(MOST_CHARACTERS, "characters");
  const lines = linesIn(text, notes);
  if (lines.length === 0) throw new InputError(`There is no graph. ${FORMS}`);
  const { edges, named } = HEAD.test(lines[0]) ? readLists(lines, lists) : readEdges(lines);
  const vertices = [...new Set([...named, ...edges.flatMap(({ from, to }) => [from, to])])];
  if (vertices.length > MOST_VERTICES) throw pastLimit(MOST_VERTICES, "vertices");
  const graph = graphOf(vertices.sort(compareVertices), edges, notes);
  if (graph.edges.length > MOST_EDGES) throw pastLimit(MOST_EDGES, "edges");
  const bare = graph.edges.find(({ weight }) => weight === undefined);
  if (bare && graph.edges.some(({ weight }) => weight !== undefined))
    throw new InputError(`The edge ${edgeText(bare)} has no weight, but others have one.`);
  const lower = vertices.map((vertex) => String(vertex).toLowerCase());
  const twin = lower.findIndex((name, i) => lower.indexOf(name) < i);
  if (twin >= 0)
    notes.push(`${vertices[lower.indexOf(lower[twin])]} and ${vertices[twin]} are two vertices.`);
  return graph;
}

function linesIn(text: string, notes: string[]): string[] {
  const plain = tidy(text)
    .replace(/[^\S\n]+/g, " ")
    .replace(/<-+>|↔|--(?![->])/g, "-")
    .replace(ARROW, "→")
    .replace(/["'[\]{}]/g, "");
  const lines = plain
    .split(/[\n;]/)
    .map((line) => line.trim().replace(/\.$/, ""))
    .filter(Boolean);
  while (lines.length > 1 && TITLE.test(lines[0]))
    notes.push(`${quoted(lines.shift())} was taken for a title.`);
  const hasHeads = lines.every((line) => HEAD.test(line) && !/\w ?[-→] ?\w/.test(line));
  return hasHeads
    ? lines
    : withoutListMarkers(lines).map((line) => line.replace(/^(?:graph|edges) ?[:=] ?/i, ""));
}

function readEdges(lines: string[]): { edges: Edge[]; named: Value[] } {
  const [edges, named]: [Edge[], Value[]] = [[], []];
  // In "A->B, C", C may be a second neighbour. Only the end of a lone line is sure to be a vertex.
  const mixed = new RegExp(`[-→].*, ?${NAME} ?${lines.length > 1 ? "(?:,|$)" : ",.*[-→]"}`, "u");
  const doubtful = lines.find((line) => line.length < 2_000 && mixed.test(line));
  if (doubtful) throw unclear(doubtful);
  for (const item of lines.flatMap((line) => line.split(",")).map((one) => one.trim())) {
    for (const [whole, path, weight] of piecesOf(item, EDGES)) {
      const stops = path.split(/[-→]/).map((name) => vertexOf(name.trim()));
      const links = path.match(/[-→]/g) ?? [];
      if (links.length === 0 && (whole !== item || weight)) throw unclear(item);
      // In "A-3-B" the number may be a weight.
      if (links.length > 1 && (weight || stops.some((stop) => typeof stop !== typeof stops[0])))
        throw unclear(item);
      if (links.length === 0) named.push(stops[0]);
      links.forEach((link, i) => {
        const [from, to] = stops.slice(i);
        edges.push({ from, to, weight: weightOf(weight), isDirected: link === "→" });
      });
    }
  }
  // A name by itself is a vertex with no edges. Any other is a stray weight or neighbour.
  const ends = edges.flatMap(({ from, to }) => [from, to]);
  const stray = named.find(
    (name) =>
      ends.includes(name) || (named.length + ends.length > 1 && typeof name !== typeof ends[0]),
  );
  if (stray !== undefined) throw unclear(String(stray));
  return { edges, named };
}

function readLists(lines: string[], kind?: string): { edges: Edge[]; named: Value[] } {
  const [edges, named]: [Edge[], Value[]] = [[], []];
  // "A: B C, B: A" is two lists, but "A: B:3, C:4" is one.
  const another = new RegExp(`, ?(?=${NAME} ?:(?! ?${NUMBER})|\\d+: )`, "u");
  for (const line of lines.flatMap((one) => one.split(another))) {
    const [head, name] = HEAD.exec(line) ?? [];
    if (!head) throw unclear(line);
    const from = vertexOf(name);
    if (named.includes(from)) throw new InputError(`${from} has two lists of neighbours.`);
    named.push(from);
    const rest = line
      .slice(head.length)
      .replace(/(?<![\p{L}\d])\( ?([\p{L}\d_]+), ?([-\d.]+) ?\)/gu, "$1($2)")
      .replace(/→|(?<![\p{L}\d])(?:null|none|nil)$|[-∅]$/giu, " ");
    const mark = typeof from === "number" ? "(?: ?[=(] ?|:)" : "(?: ?[:=(] ?| )";
    for (const [, to, weight] of piecesOf(rest, `(${NAME})(?:${mark}(${NUMBER}) ?\\)?)?`))
      edges.push({ from, to: vertexOf(to), weight: weightOf(weight), isDirected: true });
  }
  const all = new Set(edges.map(edgeText));
  const isTwoWay = edges.every((edge) => all.has(edgeText(reversed(edge))));
  if (kind ? kind === "directed" : !isTwoWay) return { edges, named };
  return { edges: edges.map((edge) => ({ ...edge, isDirected: false, isListed: true })), named };
}

/** Uses all of the text, or fails. */
function* piecesOf(text: string, pattern: string): Generator<string[]> {
  const piece = new RegExp(pattern, "uy");
  for (let at = 0; at < text.length;) {
    piece.lastIndex = at;
    const found = /[ ,]/.test(text[at]) ? undefined : piece.exec(text);
    if (found === null) throw unclear(text.trim());
    if (found) yield found;
    at += found?.[0].length ?? 1;
  }
}

/** Of edges that join the same vertices in the same way, the lightest is kept. */
function graphOf(vertices: Value[], given: (Edge & { isListed?: true })[], notes: string[]): Graph {
  const nameOf = (edge: Edge): string =>
    edge.isDirected ? `${edge.from}->${edge.to}` : endsOf(edge).join("-");
  const kept = new Map<string, Edge>();
  for (const { from, to, weight, isDirected } of given) {
    const edge = { from, to, weight, isDirected };
    const same = kept.get(nameOf(edge));
    if (same && same.weight !== weight)
      notes.push(`${nameOf(edge)} has more than one weight. The least is used.`);
    if (!same || weight! < same.weight!) kept.set(nameOf(edge), edge);
  }
  // A vertex's own list fixes the order of its neighbours.
  const turned = (edge: Edge): Edge[] => (edge.isDirected ? [] : [reversed(edge)]);
  const arcs = given[0]?.isListed
    ? [...given, ...given.flatMap(turned)]
    : given.flatMap((edge) => [edge, ...turned(edge)]);
  const lists = vertices.map((from) => {
    const own = new Map<Value, Edge>();
    for (const arc of arcs.filter((one) => one.from === from)) {
      const edge = { ...kept.get(nameOf(arc))!, from, to: arc.to };
      const same = own.get(arc.to);
      if (!same || edge.weight! < same.weight!) own.set(arc.to, edge);
    }
    return [...own.values()];
  });
  return { vertices, edges: [...kept.values()], lists };
}

function reversed(edge: Edge): Edge {
  return { ...edge, from: edge.to, to: edge.from };
}

function vertexOf(name: string): Value {
  return /^\d{1,15}$/.test(name) ? Number(name) : name;
}

function weightOf(typed?: string): number | undefined {
  if (typed === undefined) return undefined;
  if (Math.abs(Number(typed)) <= MOST_WEIGHT && !/\.\d{7}/.test(typed)) return Number(typed);
  throw new InputError(
    `The weight ${quoted(typed)} is past the limit of ${grouped(MOST_WEIGHT)}, with six decimal places.`,
  );
}

function unclear(text: string): InputError {
  return new InputError(`It is not clear what ${quoted(text.replaceAll("→", "->"))} is. ${FORMS}`);
}

function pastLimit(most: number, what: string): InputError {
  return new InputError(`The graph is past the limit of ${grouped(most)} ${what}.`);
}
