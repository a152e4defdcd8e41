// A tour in its exact form: the numbered board, the squares in order, or both, with any totals.
import { runsOf } from "../../input/answer/paths.js";
import { linesOf, Unreadable, type Line } from "../../input/lines.js";
import { entriesOf, type Entry } from "../../trace/entries.js";
import { phrase, scan, type Phrase } from "../../trace/scan.js";
import type { Square } from "./board.js";
import { boardOf, rowsIn } from "./parse-board.js";

export interface TourTotal {
  kind: "total";
  unit: "square" | "move" | "missed square";
  count: number;
}

export interface WrittenTour {
  boards: number[][][];
  paths: Square[][];
  totals: (TourTotal & { line: Line })[];
}

type Visit = { kind: "square"; square: Square };
type Item = Visit | TourTotal | { kind: "arrow" | "label" };

const AT = String.raw`(-?\d{1,9})`;
const squarePhrases = [
  String.raw`\( ?${AT} ?[,; ] ?${AT} ?\)`,
  String.raw`[[{<] ?${AT} ?(?:[,; ]|\]\[) ?${AT} ?[\]}>]`,
  String.raw`\(?row ${AT},? col(?:umn)? ${AT}\)?`,
  String.raw`${AT},${AT}(?!,\d)|${AT}, ${AT}(?!, ?\d)`,
  String.raw`^${AT} ?[ ,;|] ?${AT}[ ,;|.]*$`,
].map((pattern) =>
  phrase<Visit>(pattern, (...groups) => ({
    kind: "square",
    square: groups.filter(Boolean).map(Number) as Square,
  })),
);

const UNIT = "(square|move|missed square)s?";
const total = (count: string, unit: string): Item => ({
  kind: "total",
  unit: unit.toLowerCase() as TourTotal["unit"],
  count: Number(count),
});
const phrases: Phrase<Item>[] = [
  ...squarePhrases,
  phrase(String.raw`(?:total:? |= )?\(?(\d{1,9}) ${UNIT}(?: visited)?[):]?`, total),
  phrase(String.raw`${UNIT}(?: visited)? ?[:=] ?(\d{1,9})\.?$`, (unit, count) =>
    total(count, unit),
  ),
  phrase("→|to|(?<=\\))-(?=\\()", () => ({ kind: "arrow" })),
  phrase("(?:squares|tour|path|moves|board|answer) ?[:=]", () => ({ kind: "label" })),
  phrase(String.raw`then|and|[[\]{}]`, () => []),
];

const columns = {
  move: "move",
  from: "from|square|position|cell",
  to: "to",
  row: "row|x",
  column: "col|column|y",
};

export function parseTour(n: number, written: string): WrittenTour {
  const lines = linesOf(written);
  const boards: number[][][] = [];
  const rows = lines.map((line) => ({ line, cells: rowsIn(line) }));
  const others = runsOf(rows, (row, above) => !row.cells || !above.cells).flatMap((run) => {
    const board = boardOf(
      n,
      run.flatMap(({ cells }) => cells ?? []),
    );
    if (board) boards.push(board);
    return board ? [] : run.map(({ line }) => ({ line, fields: [{ name: "", text: line.text }] }));
  });
  const items = (boards.length > 0 ? others : entriesOf(written, columns)).flatMap((entry) =>
    scan(entry.line, textOf(entry), phrases).map((item) => ({ ...item, line: entry.line })),
  );
  const paths = runsOf(items, ({ kind }) => kind === "label")
    .filter((telling) => telling.some(({ kind }) => kind === "square"))
    .map((telling) => pathOf(n, telling));
  if (boards.length + paths.length === 0)
    throw new Unreadable(lines[0], "it is neither a board nor squares");
  if (paths.some(([first]) => String(first) !== String(paths[0][0])))
    throw new Unreadable(items.at(-1)!.line, "is it one tour, or more?");
  if (boards.length > 0 && paths.some((path) => path.length < 3 && n > 2))
    throw new Unreadable(items[0].line, "what are the squares beside the board?");
  return { boards, paths, totals: items.filter((item) => item.kind === "total") };
}

/** One square, or with "Any of:" several that are said to be as good as each other. */
export function parseNext(written: string): Square[] {
  const entries = entriesOf(written, { one: "next|square|next square|answer", any: "any of" });
  const fields = entries.flatMap(({ line, fields }) => fields.map((field) => ({ ...field, line })));
  const visits = fields.flatMap(({ line, text }) => scan(line, text, squarePhrases));
  if (visits.length === 0 || (visits.length > 1 && fields[0].name !== "any"))
    throw new Unreadable(linesOf(written)[0], "it is not one square");
  return visits.map(({ square }) => square);
}

/** With no 0 in it, a path may count its rows and columns from 1. */
export function mayCountFromOne(n: number, path: Square[]): boolean {
  const all = path.flat();
  return !all.includes(0) && (all.includes(n) || (String(path[0]) === "1,1" && n !== 3));
}

function textOf({ fields }: Entry): string {
  const leads: Record<string, string> = { to: "→", row: "row", column: "column" };
  return fields
    .map(({ name, text }) => text && `${leads[name] ?? ""} ${text}`)
    .join(" ")
    .trim();
}

/** Squares in order, or jumps that each start where the last one landed. */
function pathOf(n: number, items: (Item & { line: Line })[]): Square[] {
  const chains = runsOf(items, (item, before) => item.kind !== "arrow" && before.kind !== "arrow")
    .map((run) => run.flatMap((item) => (item.kind === "square" ? [item.square] : [])))
    .filter(({ length }) => length > 0);
  const joins = chains.filter(
    (chain, i) => chain.length > 1 && String(chain[0]) === String(chains[i - 1]?.at(-1)),
  ).length;
  const isJoined = joins === chains.length - 1;
  if (!isJoined && (joins > 0 || chains.every(({ length }) => length === 2)))
    throw new Unreadable(items[0].line, "a jump does not start where the last one landed");
  const path = chains.flatMap((chain, i) => (isJoined && i > 0 ? chain.slice(1) : chain));
  const again = !isJoined && lineStartingAgain(items);
  if (again) throw new Unreadable(again, "is its first square visited again, or only named again?");
  if (mayCountFromOne(n, path))
    throw new Unreadable(items[0].line, "do the rows and columns count from 0?");
  return path;
}

/** A line of squares that opens with the corner, or with the square before, may be retelling. */
function lineStartingAgain(items: (Item & { line: Line })[]): Line | undefined {
  const visits = items.filter((item) => item.kind === "square");
  return visits.find(
    ({ square, line }, i) =>
      i > 0 &&
      line !== visits[i - 1].line &&
      line === visits[i + 1]?.line &&
      [visits[0], visits[i - 1]].some((other) => String(other.square) === String(square)),
  )?.line;
}
