import { linesOf, Unreadable, type Line } from "../../input/lines.js";
import { phrase, scan } from "../../trace/scan.js";

export interface Entry {
  pile: number;
  value: number;
  line: Line;
}

type Cell = { pile?: number; value: number };

/** No pile needs this many, so a larger number is a label, or entries run together. */
const MOST_MOVES = 20;
const N = String.raw`(\d{1,15})`;
const NAME = "steps|dp|table|memo|array|entries|values|moves|index|pile|[kni]";
const PILE_ROW = /^[\s|]*(?:index|pile|[kni])[\s\d|,;]+$/i;

const pair = (pile: string, value: string): Cell => ({ pile: Number(pile), value: Number(value) });
const phrases = [
  phrase<Cell>(String.raw`(?:entry \d+ \()?(?:${NAME})?\[${N}\]\)? ?[=:] ?${N}`, pair),
  phrase<Cell>(String.raw`${N} ?[=:] ?${N}`, pair),
  phrase<Cell>(String.raw`\(${N}, ?${N}\)`, pair),
  phrase<Cell>(String.raw`^${N} ?→ ?${N}$`, pair),
  phrase<Cell>(N, (value) => ({ value: Number(value) })),
  phrase<Cell>(String.raw`(?:${NAME})(?:\[[kni]\])?(?: ?[:=])?|[[\]{}()→]`, () => []),
];

/** A list of values, a row of them under a row of piles, or pairs of a pile and its value. */
export function parseEntries(piles: number[], written: string): Entry[] {
  const lines = linesOf(written);
  const isNumbered = lines.every(({ text }, i) => /^\(?(\d+)[.)] /.exec(text)?.[1] === `${i + 1}`);
  const rows = lines
    .map((line) => {
      const text = line.text.replace(isNumbered ? /^\S+/ : /^[-*+] /, "");
      const cells = scan(line, text, phrases);
      if (PILE_ROW.test(text) && cells.some(({ value }, i) => value !== cells[0].value + i))
        throw new Unreadable(line, "are these piles, or their entries?");
      return cells.map((cell) => ({ ...cell, line }));
    })
    .filter(({ length }) => length > 0);
  const entries = withPiles(rows, piles);
  const isEntry = ({ pile, value }: Entry): boolean => pile <= piles.at(-1)! && value <= MOST_MOVES;
  if (entries.every(isEntry) && entries.some(({ pile }) => pile >= piles[0])) return entries;
  const wanted = `steps[${piles[0]}] to steps[${piles.at(-1)}]`;
  throw new Unreadable(lines[0], `it does not give one number for each of ${wanted}`);
}

function withPiles(rows: (Cell & { line: Line })[][], piles: number[]): Entry[] {
  const all = rows.flat();
  const labelled = all.filter((cell): cell is Entry => cell.pile !== undefined);
  if (labelled.length > 0) return labelled.length === all.length ? labelled : [];
  const arePiles = (cells: Cell[]): boolean =>
    cells.length > 1 &&
    cells.some(({ value }) => value === piles[0]) &&
    cells.every(({ value }, i) => value === cells[0].value + i);
  const [evens, odds] = [0, 1].map((side) => all.filter((_, i) => i % 2 === side));
  for (const [keys, values] of [rows.length === 2 ? rows : [[], []], [evens, odds]]) {
    if (all.length !== piles.length && keys.length === values.length && arePiles(keys))
      return values.map((cell, i) => ({ ...cell, pile: keys[i].value }));
  }
  // An array in Java has an entry 0, which nothing uses.
  const hasZero = piles[0] === 1 && all.length === piles.length + 1 && all[0].value === 0;
  return all.map((cell, i) => ({ ...cell, pile: (hasZero ? 0 : piles[0]) + i }));
}
