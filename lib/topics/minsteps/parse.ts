// A route in its exact form: piles ("7 --> 6"), moves ("-1, /2"), or both ("7 - 1 = 6", a table).
import { grouped } from "../../document/wording.js";
import { linesOf, Unreadable, type Line } from "../../input/lines.js";
import { entriesOf } from "../../trace/entries.js";
import { phrase, scan, type Phrase } from "../../trace/scan.js";
import { fromTheFirst, moveTotals, type StatedTotal } from "../../trace/totals.js";
import { successors } from "./big-piles.js";

/** A division or a subtraction, as written. It need not be a legal one. */
export interface Move {
  kind: "move";
  divides: boolean;
  by: bigint;
}

/** A step has a move, the pile that it leaves, or both. */
export interface WrittenStep {
  from?: bigint;
  move?: Move;
  to?: bigint;
}

/** An entry of the array: the fewest moves from this pile. */
export interface ArrayEntry {
  kind: "entry";
  size: bigint;
  steps: bigint;
}

export interface WrittenRoutes {
  routes: WrittenStep[][];
  entries: ArrayEntry[];
  totals: (StatedTotal & { line: Line })[];
}

export type Token = Move | { kind: "pile"; size: bigint } | { kind: "link" };
type Item = Token | ArrayEntry | StatedTotal | { kind: "route" };

const columns = {
  from: "pile|n|from|before|current|value",
  move: "move|operation|op|action|calculation",
  to: "leaves|to|after|result|next|new",
};

export function parseRoutes(n: bigint, written: string): WrittenRoutes {
  const phrases = phrasesFor(n >= 1000n && written.includes(grouped(n)));
  const items = fromTheFirst(entriesOf(written, columns)).flatMap(({ line, fields, isRow }) => {
    const said = fields.map(({ name, label, text }) => {
      if (!isRow) return label ? `${label}: ${text}` : text;
      return name === "to" && text ? `→ ${text}` : `; ${text};`;
    });
    return scan(line, said.join(" "), phrases).map((item) => ({ ...item, line }));
  });
  const tellings: (Token & { line: Line })[][] = [[]];
  for (const item of items) {
    if (item.kind === "route") tellings.push([]);
    else if (item.kind !== "total" && item.kind !== "entry") tellings.at(-1)!.push(item);
  }
  const routes = tellings
    .filter(({ length }) => length > 0)
    .map((tokens) => {
      const steps = stepsOf(n, tokens);
      if (!steps) throw new Unreadable(tokens[0].line, "the piles and moves do not make one route");
      return steps;
    });
  const totals = items.filter((item) => item.kind === "total");
  if (routes.length === 0 && n === 1n && totals.length > 0) routes.push([]);
  if (routes.length === 0) throw new Unreadable(linesOf(written)[0], "it is not a route");
  return { routes, totals, entries: items.filter((item) => item.kind === "entry") };
}

function phrasesFor(isGrouped: boolean): Phrase<Item>[] {
  const PILE = String.raw`(${isGrouped ? String.raw`\d{1,3}(?:,\d{3}){1,40}|` : ""}\d{1,400})`;
  const sizeOf = (text: string): bigint => BigInt(text.replaceAll(",", ""));
  const pile = (size: string): Token => ({ kind: "pile", size: sizeOf(size) });
  const move = (divides: boolean, by: string): Move => ({ kind: "move", divides, by: BigInt(by) });
  return [
    ...moveTotals,
    phrase(String.raw`steps ?[(\[]${PILE}[)\]] ?= ?(\d{1,9})`, (size, steps) => ({
      kind: "entry",
      size: sizeOf(size),
      steps: BigInt(steps),
    })),
    phrase(String.raw`^(\d{1,400}(?: ?- ?\d{1,400}){2,999})$`, (chain) =>
      chain.split("-").map(pile),
    ),
    // In "3-1" and "3 - 1", with no result after it, the dash could be an arrow.
    phrase(
      String.raw`(?:subtract|minus|take) (\d{1,9})|(?<!\d)-(1)|- ?(\d{1,9})(?= ?[=)\];])|- ?(1)(?=[ ;]*→)`,
      (...by) => move(false, by.find(Boolean)!),
    ),
    phrase(String.raw`(?:[/÷] ?(?=[23]\b|\d+ ?[=→;)])|divide by )(\d{1,9})`, (by) =>
      move(true, by),
    ),
    // In "halve 8", with no result after it, 8 could be the pile before the move or after it.
    phrase(String.raw`halve(?! \d+\b(?! ?(?:to|[→=])))`, () => move(true, "2")),
    phrase(PILE, pile),
    phrase("[→>↓←]|<-+|to(?: get)?", () => ({ kind: "link" })),
    phrase("(?:route|path|moves|steps):", () => ({ kind: "route" })),
    phrase(String.raw`pile:|then|and|n(?= ?[-/÷])|[=(){}[\]]`, () => []),
  ];
}

/** The steps, if the order of the piles (P), moves (M) and arrows shows which belong together. */
export function stepsOf(n: bigint, tokens: Token[]): WrittenStep[] | undefined {
  const piles = tokens.flatMap((token) => (token.kind === "pile" ? token.size : []));
  const moves = tokens.filter((token) => token.kind === "move");
  const linked = tokens.map(({ kind }) => ({ pile: "P", move: "M", link: ">" })[kind]).join("");
  const order = linked.replaceAll(">", "");
  if (moves.length === 0 && piles[0] === 1n && piles.at(-1) === n) piles.reverse();
  if (piles.lastIndexOf(n) > 0) return undefined;
  const isWhole = /^(?:P>P){2,}$/.test(linked) || /^(?:(?:PMP)+|(?:PPM)+|(?:MPP)+)$/.test(order);
  if (isWhole) {
    const steps = piles.flatMap((from, i) =>
      i % 2 === 0 ? { from, move: moves[i / 2], to: piles[i + 1] } : [],
    );
    // "6, -1, 3" may be the second step of a list that leaves the start out.
    if (steps.length > 1 || piles[0] === n)
      return steps.every(({ from, to }) => from > to) ? steps : undefined;
  }
  // No pile grows, so a number that does is something else, such as a total.
  if (piles.some((pile, i) => pile >= piles[i - 1])) return undefined;
  const hasStart = order[0] === "P" && !successors(n).includes(piles[0]);
  const [from, ...rest] = hasStart ? piles : [n, ...piles];
  const after = order.slice(Number(hasStart));
  // A lone pile that is not the start shows nothing of a route.
  if (piles.length === 1 && order[0] === "P" && piles[0] !== n) return undefined;
  let steps: WrittenStep[];
  if (moves.length === 0) {
    if (!/^(?:P+|>?P(?:>P)*)$/.test(linked) || (piles.length < 2 && n > 1n)) return undefined;
    if (rest.length === 0) return [];
    steps = rest.map((to) => ({ to }));
  } else if (/^(?:PM)+$/.test(after)) steps = moves.map((move, i) => ({ move, to: rest[i] }));
  else if (/^(?:MP?)+$/.test(after)) {
    let next = 0;
    steps = after
      .match(/MP?/g)!
      .map((step, i) => ({ move: moves[i], to: step[1] ? rest[next++] : undefined }));
  } else return undefined;
  steps[0].from = from;
  return steps;
}
