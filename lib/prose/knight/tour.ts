import { layoutOf } from "../../input/answer/layout.js";
import { runsOf } from "../../input/answer/paths.js";
import { boardLines, isKnightJump, squareName, type Square } from "../../topics/knight/board.js";
import { trueCounts } from "../../topics/knight/check.js";
import { isCell } from "../../topics/knight/parse-board.js";
import { mayCountFromOne } from "../../topics/knight/parse.js";
import type { Draft } from "../drafts.js";
import { Account } from "../reader/account.js";
import { phrase } from "../../trace/scan.js";
import { passOver, setAside } from "../reader/phrases.js";
import { draftsFrom } from "../reader/readings.js";
import { readStatements, type Grammar, type Said } from "../reader/sentences.js";
import { column, isHeaderIn, statementsOf } from "../reader/statements.js";
import { COUNT, countOf, totalRules, wholeTotals, type Total } from "../reader/totals.js";
import { boardIn, withRowsApart } from "./boards.js";

interface Squares {
  kind: "squares";
  squares: Square[];
  inChessNotation?: boolean;
}

const ROW = /^\W*\d+(?:[\s|]+\d+){2,}\W*$|^\d+(?:,\d+){2,}$/;

const columns = [
  column("from|square|position|cell|coord\\w*|location|\\(?(?:row|x|r), ?(?:col\\w*|y|c)\\)?"),
  column("to|next|lands on", (cell) => `→ ${cell}`),
  column("row|x|r", (cell) => `row ${cell}`),
  column("col(?:umn)?|y|c", (cell) => `column ${cell}`),
  column("move|visit|order|jump", (cell) => (/^\d+$/.test(cell) ? "" : cell)),
];

export function draftTour(n: number, written: string): Draft[] {
  const account = new Account();
  const boards: string[] = [];
  const isNamed = isHeaderIn(columns);
  const isHeader = (cell: string): boolean =>
    isNamed(cell) || /^(?:c(?:ol(?:umn)?)?|r(?:ow)?) ?\d+$|^[a-h]$/i.test(cell);
  const rest = layoutOf(withRowsApart(n, written), { isHeader, isValue: isCell }).filter((part) => {
    const board = boardIn(n, part);
    if (board) boards.push(["Board:", ...boardLines(board)].join("\n"));
    return !board;
  });
  const statements = statementsOf(rest, columns, account);
  // Rows of bare numbers that make no board are not squares either.
  if (statements.filter(({ body }) => ROW.test(body)).length > 2) return [];
  // On a small board, 21 can only be row 2, column 1.
  const isJoined =
    n < 10 && statements.some(({ body }) => /^\W*(?:00|11)\W+\d\d\b|^00$|: 00\b/.test(body));
  const said = readStatements(statements, grammar(isJoined), account);
  const totals = totalsIn(n, written, said, account);
  const squares = said.filter((item) => item.kind === "squares");
  return draftsFrom(
    squares,
    () => true,
    account,
    (kept) => {
      // Beside a board, a square or two is a remark on it.
      const paths = pathsOf(n, kept).filter((path) => boards.length === 0 || path.length > 2);
      if (paths.some(isAimless)) return undefined;
      const tours = new Set(paths.map((path) => `Squares: ${path.map(squareName).join(" ")}`));
      return [...boards, ...tours, ...totals].join("\n");
    },
  );
}

/** Where few of the moves are a knight's, the squares were probably named in some other way. */
function isAimless(path: Square[]): boolean {
  const jumps = path.slice(1).filter(([x, y], i) => isKnightJump(x - path[i][0], y - path[i][1]));
  return path.length > 3 && 2 * jumps.length < path.length - 1;
}

function totalsIn(
  n: number,
  written: string,
  said: Said<Squares | Total>[],
  account: Account,
): Set<string> {
  const truths: Record<string, number[]> = trueCounts(n);
  const isTrue = ({ unit, count }: Total): boolean => truths[unit].includes(Number(count));
  // Beside a count of the tour, another may be of the whole board, or of what is left of it.
  const mayBeOfBoard =
    /board has/i.test(written) ||
    said.some((item) => item.kind === "total" && Number(item.count) === truths.square[0]);
  const ofBoard = mayBeOfBoard ? [n * n, ...truths["missed square"]] : [];
  const isOfBoard = (total: Total): boolean =>
    total.unit === "square" && !isTrue(total) && ofBoard.includes(Number(total.count));
  const totals = wholeTotals(said, isTrue, account).filter((total) => !isOfBoard(total));
  return new Set(
    totals.map(({ count, unit }) => `Total: ${count} ${unit}${count === 1n ? "" : "s"}`),
  );
}

/** Each telling of the tour, as rows and columns from 0. */
function pathsOf(n: number, said: Said<Squares>[]): Square[][] {
  const all = said.flatMap(({ squares }) => squares);
  const isChess = said.some(({ inChessNotation }) => inChessNotation);
  const shift = Number(!isChess && mayCountFromOne(n, all));
  // Chess counts ranks from the bottom, so the top-left corner is on the last.
  const placed = ([x, y]: Square): Square =>
    isChess && all[0][0] !== 0 ? [n - 1 - x, y] : [x - shift, y - shift];
  // A square that stands twice running in a plain list is visited twice.
  const isPlain = ({ squares, sentence }: Said<Squares>): boolean =>
    squares.length === 1 && !/\p{L}{2}/u.test(sentence.text.slice(0, 200));
  const lines = runsOf(said, (a, b) => a.sentence.line !== b.sentence.line);
  const pairs = lines.filter((line) => line.length > 1 && line[0].sentence.text.includes(","));
  const openers = new Set(pairs.map(([first]) => first));
  const paths: Square[][] = [];
  for (const run of runsOf(said, (a, b) => openers.has(a) || !(isPlain(a) && isPlain(b)))) {
    const [list, path] = [run.flatMap(({ squares }) => squares.map(placed)), paths.at(-1)];
    const joins = String(list[0]) === String(path?.at(-1));
    const isRetold = !joins && list.length > 2 && String(list[0]) === String(path?.[0]);
    if (!path || isRetold) paths.push(list);
    else for (const square of list.slice(Number(joins))) path.push(square);
  }
  return paths;
}

function grammar(isJoined: boolean): Grammar<Squares> {
  const pair = String.raw`[(\[{] ?-?\d+ ?[,;\s] ?-?\d+ ?[)\]}]|\[\d+\]\[\d+\]|(?:row|r|x) ?[=:]? ?\d+,? ?(?:column|col|c|y) ?[=:]? ?\d+|-?\d+${isJoined ? "(?!)" : ""}(?: ?[,|;] ?| )-?\d+(?! (?:squares|moves))`;
  const square = String.raw`(?:${pair}|N?[a-z]\d\d?${isJoined ? String.raw`|\d\d` : ""})(?!\d)`;
  const each = new RegExp(square.replaceAll(" ", "\\s"), "giu");
  const squareOf = (text: string): Square => {
    const [x, y] = text.match(/^\d\d$/.test(text) ? /\d/g : /-?\d+/g)!.map(Number);
    return y === undefined ? [x - 1, parseInt(text.replace(/\d/g, "").at(-1)!, 36) - 10] : [x, y];
  };
  return {
    columns,
    rules: [
      phrase(
        String.raw`(${COUNT}) (?:square|cell)s?(?: is| are| was| were| stays?| remains?)? (?:left|unvisited|unreach\w+|missed|not|never|cannot|can't)`,
        (count): Total => ({ kind: "total", unit: "missed square", count: countOf(count) }),
      ),
      ...totalRules({ square: "square|cell|position", move: "move|jump|step" }, true),
      phrase(
        String.raw`(\d+) ?(?:of|out of|/) ?(?:the )?\d+(?: squares| cells)?`,
        (count): Total => ({ kind: "total", unit: "square", count: BigInt(count) }),
      ),
      passOver(
        String.raw`\d+ ?(?:[x×*]|by) ?\d+|(?:n|size) ?[=:] ?\d+|(?:\d|-1) (?:means|marks|=|is|for) (?:an? |the )?(?:not |un)visited|\d[- ](?:based|indexed)|from [01](?![,\s]{1,2}\d)`,
      ),
      passOver(
        String.raw`(?<!(?:then|to|finally|→) (?:the )?)(?:cent(?:re|er)|middle|except|unvisited|(?:not|never) (?:visited|reached)|unreachable|miss(?:ed|ing))(?: square| cell)?[:,]? ${square}|${square},? (?:is |was |stays |remains )?(?:cannot|can't|never|not|un\w+|left out)`,
      ),
      setAside(
        String.raw`(?:could|would) (?:go|jump|move|return)(?: back)? to ${square}(?=.* but )`,
      ),
      phrase(
        String.raw`(${square}(?: ?(?:→|to|-(?!\d)|-(?=\p{L})) ?${square}){0,99999})`,
        (chain): Squares => {
          const squares = Array.from(chain.matchAll(each), ([text]) => text);
          return {
            kind: "squares",
            squares: squares.map(squareOf),
            inChessNotation: /^N?[a-z]\d+$/i.test(squares[0]),
          };
        },
      ),
      passOver(
        "\\d+(?:st|nd|rd|th)|visit(?:s|ed)?|order|knight|jumps?|go(?:es)?|start(?:s|ing)?|ends?|tour|path|squares?",
      ),
    ],
    about: /[(→]|^[^\p{L}]*$/u,
  };
}
