import type { Account } from "../../prose/reader/account.js";
import { isTable, layoutOf } from "../../input/answer/layout.js";
import { passOver, rule, setAside } from "../../prose/reader/phrases.js";
import { pathsIn, runsOf } from "../../input/answer/paths.js";
import { readStatements, type Grammar, type Said } from "../../prose/reader/sentences.js";
import { column, isHeaderIn, statementsOf } from "../../prose/reader/statements.js";
import { COUNT, countOf, totalRules, type Total } from "../../prose/reader/totals.js";
import type { Square } from "./board.js";
import { boardIn, isCell, withoutBoardLists } from "./read-board.js";

export interface Squares {
  kind: "squares";
  squares: Square[];
  inChessNotation?: boolean;
}

const columns = [
  column("from|square|position|cell|coord\\w*|location|\\(?(?:row|x|r), ?(?:col\\w*|y|c)\\)?"),
  column("to|next|lands on", (cell) => `→ ${cell}`),
  column("row|x|r", (cell) => `row ${cell}`),
  column("col(?:umn)?|y|c", (cell) => `column ${cell}`),
  column("move|visit|order|jump", (cell) => (/^\d+$/.test(cell) ? "" : cell)),
];

/** The numbered boards in an answer, and all else that it says. */
export function readTour(
  n: number,
  written: string,
  account: Account,
): { boards: number[][][]; said: Said<Squares | Total>[] } {
  const boards: number[][][] = [];
  const isNamed = isHeaderIn(columns);
  const isHeader = (cell: string): boolean =>
    isNamed(cell) || /^(?:c(?:ol(?:umn)?)?|r(?:ow)?) ?\d+$|^[a-h]$/i.test(cell);
  const rest = layoutOf(withoutBoardLists(n, written), { isHeader, isValue: isCell }).filter(
    (part) => {
      const board = boardIn(
        n,
        isTable(part) ? part : { rows: [{ ...part, cells: part.text.split(/\s*[,;|]\s*|\s+/) }] },
      );
      if (board) boards.push(board);
      return !board;
    },
  );
  const statements = statementsOf(rest, columns, account);
  // On a small board, 21 can only be row 2, column 1.
  const isJoined =
    n < 10 && statements.some(({ body }) => /^\W*(?:00|11)\W+\d\d\b|^00$|: 00\b/.test(body));
  return { boards, said: readStatements(statements, grammar(isJoined), account) };
}

/** Each telling of the tour, as rows and columns from 0. */
export function pathsOf(n: number, said: Said<Squares>[]): Square[][] {
  let lists = said.map(({ squares }) => squares);
  const all = lists.flat();
  if (said.some(({ inChessNotation }) => inChessNotation)) {
    // Chess counts ranks from the bottom, so the top-left corner is on the last.
    if (all[0][0] !== 0) lists = lists.map((list) => list.map(([x, y]) => [n - 1 - x, y]));
  } else if (
    !all.flat().includes(0) &&
    (all.flat().includes(n) || (String(all[0]) === "1,1" && n !== 3))
  ) {
    lists = lists.map((list) => list.map(([x, y]) => [x - 1, y - 1]));
  }
  // A square that stands twice running in a plain list is visited twice.
  const items = lists.map((squares, i) => ({ squares, sentence: said[i].sentence }));
  const isPlain = ({ squares, sentence }: (typeof items)[number]): boolean =>
    squares.length === 1 && !/\p{L}{2}/u.test(sentence.text);
  const runs = runsOf(items, (a, b) => !(isPlain(a) && isPlain(b))).map((run) =>
    run.flatMap(({ squares }) => squares),
  );
  const seen = new Set<string>();
  const paths = pathsIn(
    runs,
    (square) =>
      String(square) === String(runs[0][0]) &&
      runs.some((run) => run[0] === square && run.length > 2),
  );
  return paths.filter((path) => !seen.has(String(path)) && seen.add(String(path)));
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
      rule(
        String.raw`(${COUNT}) (?:square|cell)s?(?: is| are| was| were| stays?| remains?)? (?:left|unvisited|unreach\w+|missed|not|never|cannot|can't)`,
        (count): Total => ({ kind: "total", unit: "missed square", count: countOf(count) }),
      ),
      ...totalRules({ square: "square|cell|position", move: "move|jump|step" }, true),
      rule(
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
      rule(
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
    expected: "part of a square",
  };
}
