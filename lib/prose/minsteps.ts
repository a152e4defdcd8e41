import { grouped } from "../document/wording.js";
import { runsOf } from "../input/answer/paths.js";
import { stepCounter, successors } from "../topics/minsteps/big-piles.js";
import { after } from "../topics/minsteps/check.js";
import { stepsOf, type ArrayEntry, type Move, type Token } from "../topics/minsteps/parse.js";
import type { Drafter } from "./drafts.js";
import { Account } from "./reader/account.js";
import { phrase } from "../trace/scan.js";
import { passOver, setAside } from "./reader/phrases.js";
import { draftsFrom } from "./reader/readings.js";
import { readSentences, type Grammar, type Said } from "./reader/sentences.js";
import { column } from "./reader/statements.js";
import { COUNT, countOf, totalRules, wholeTotals } from "./reader/totals.js";

type RoutePhrase = Token | ArrayEntry;

export const draftRoute: Drafter<bigint> = (n, written) => {
  const account = new Account();
  const said = readSentences(written, routeGrammar(n, written), account);
  const moves = BigInt(stepCounter()(n));
  const totals = wholeTotals(said, ({ count }) => count === moves, account);
  const claims = [
    ...said.flatMap((item) => (item.kind === "entry" ? `steps(${item.size}) = ${item.steps}` : [])),
    ...totals.map(({ count }) => `Total: ${count}`),
  ];
  const lineFor = (telling: Token[]): string | [] => {
    const [pile, other] = new Set(sizesIn(telling));
    if (n === 1n || other !== undefined || telling.some(({ kind }) => kind === "move"))
      return `Route: ${(stepsOf(n, telling) ? telling : pairedUp(n, telling)).map(textOf).join(" ")}`;
    // A small number apart from the route may be meant as its length.
    return pile > 1n && pile !== n && pile <= 2n * moves + 2n ? `Total: ${pile}` : [];
  };
  const write = (kept: Said<Token>[]): string =>
    [...new Set([...tellingsOf(n, kept).flatMap(lineFor), ...claims])].join("\n");
  const tokens = said.filter((item) => item.kind !== "entry" && item.kind !== "total");
  return draftsFrom(tokens, () => true, account, write);
};

function textOf(token: Token): string {
  if (token.kind === "move") return `(${token.divides ? "/" : "-"}${token.by})`;
  return token.kind === "pile" ? String(token.size) : "-->";
}

/** A route may be told more than once, and in either direction. */
function tellingsOf(n: bigint, said: Said<Token>[]): Token[][] {
  let [first, last]: (bigint | undefined)[] = [];
  return runsOf(said, (token, before) => {
    if (before.kind === "pile") [first, last] = [first ?? before.size, before.size];
    const isOver = last !== first && last === (first === 1n ? n : 1n);
    const startsAgain =
      token.kind === "pile" && token.size === n && (last ?? n) !== n && first !== 1n;
    const goesOn = token.kind === "pile" ? token.size === 0n : token.sentence === before.sentence;
    const isNew = startsAgain || (isOver && !goesOn);
    if (isNew) first = last = undefined;
    return isNew;
  });
}

/** Puts each move between its piles, wherever they stand. */
function pairedUp(n: bigint, said: Token[]): Token[] {
  const moves = said.filter((token) => token.kind === "move");
  const piles = sizesIn(said).filter((size, i, all) => size !== all[i - 1]);
  if (piles[0] < piles.at(-1)! && piles[0] !== n) [piles, moves].forEach((list) => list.reverse());
  if (piles[0] !== n && (successors(n).includes(piles[0]) || said[0].kind === "move"))
    piles.unshift(n);
  const route = (moves: Move[]): Token[] =>
    piles
      .flatMap((size, i) => [{ kind: "pile", size }, moves[i] ?? { kind: "link" }] as Token[])
      .slice(0, -1);
  if (moves.length === piles.length - 1) return route(moves);
  const followed = [n];
  for (const move of moves) followed.push(after(followed.at(-1)!, move) ?? 0n);
  const passed = followed.filter((pile) => piles.includes(pile));
  if (followed.at(-1) === 1n && String(passed) === String(piles)) return moves;
  const made = piles.slice(1, 999).map((to, i) => [piles[i], to]);
  return moves.every((move) => made.some(([from, to]) => after(from, move) === to))
    ? route([])
    : said;
}

function sizesIn(said: Token[]): bigint[] {
  return said.flatMap((phrase) => (phrase.kind === "pile" ? [phrase.size] : []));
}

function routeGrammar(n: bigint, written: string): Grammar<RoutePhrase> {
  const isGrouped =
    n >= 1000n && (written.includes(grouped(n)) || /\d,\d{3} *[-=→/]/.test(written));
  const PILE = String.raw`(${isGrouped ? String.raw`\d{1,3}(?:,\d{3}){1,40}|` : ""}\d{1,400})`;
  const pile = (size: string): RoutePhrase => ({ kind: "pile", size: countOf(size) });
  const entry = (size: string, steps: string): RoutePhrase => ({
    kind: "entry",
    size: countOf(size),
    steps: countOf(steps),
  });
  const move = (divides: boolean, by: string, times: string = "1"): RoutePhrase[] => {
    const count =
      { twice: 2, thrice: 3 }[times.toLowerCase()] ??
      Number(countOf(times.replace(/\stimes/i, "")));
    return Array(Math.min(count, 999)).fill({ kind: "move", divides, by: countOf(by) });
  };
  const TIMES = String.raw`(?: (twice|thrice|${COUNT} times))?`;
  const TAKE =
    "subtract(?:ing|ed)?|sub|minus|take(?: away| off)?|taking(?: away)?|remov(?:e|ing)|decrement(?: by)?|add|plus";
  const DIVIDE = "div(?:id(?:e|ed|ing))?|multiply|times";
  const start = isGrouped ? `(?:${n}|${grouped(n)})` : n;
  const hasTwoRoutes = written.split(new RegExp(String.raw`\b${start}\W{1,5}\d`), 3).length > 2;
  return {
    columns: [
      column(String.raw`k|i`),
      column(
        String.raw`(?:current |starting |old )?(?:pile|n|number|value|tokens|size|state|current|from|before|start|input)(?: size| before)?`,
      ),
      column("moves|steps", (cell) => (/^\d+$/.test(cell) ? `needs ${cell}` : `(${cell})`)),
      column(
        "move|operations?|op|action|rule|step taken|choice|calculation|working|step",
        (cell) => `(${cell})`,
      ),
      column(
        String.raw`leaves|to|after|result(?:ing \w+)?|gives|next(?: \w+)?|new(?: \w+){0,2}|(?:tokens )?(?:left|remaining)|\w+ after|output|route|path`,
        (cell) => `→ ${cell}`,
      ),
      column(
        String.raw`(?:min ?)?(?:steps|dp|f|t|table|memo)[(\[][kin][)\]]|dp|min(?:imum)? steps|fewest(?: moves| steps)?`,
        (cell) => `needs ${cell}`,
      ),
      column(String.raw`\w+[(\[][kin] ?[-/].*|(?:steps|moves) so far|count`, () => ""),
    ],
    rules: [
      phrase(
        String.raw`(?:\w*steps|\w*solution|dp|f|t|table|memo) ?[(\[]${PILE}[)\]] ?(?:=|:|is|→) ?(?:[^=;,]{0,60}(?:\([^=]{0,80})?[^=\d\s]\d*\W{0,2}= ?)*(\d+)(?! ?\+)`,
        entry,
      ),
      phrase(String.raw`^${PILE}(?: \(.*\))?(?: → \d+)? needs (\d+)$`, entry),
      phrase(
        String.raw`(?:\w*steps|dp|table|memo)(?:\[[^\]]{0,9}\])?[\s:=|]+\[?(0(?:[,|\s]{1,3}\d+){3,999})\]?`,
        (list) => {
          const entries = list.match(/\d+/g)!;
          const first = entries[1] === "0" ? 0 : 1;
          return entries.map((steps, i) => entry(String(first + i), steps));
        },
      ),
      passOver(String.raw`(?:after|at|in) (?:step|move) \d+(?= ?[:,=])`),
      // The heading of that table.
      passOver(
        String.raw`^\W*\p{L}+[\s:=|]+(?:0[,|\s]+)?1[,|\s]+2[,|\s]+3[,|\s]+4[,|\s]+5[\d,|\s]*$`,
      ),
      ...(hasTwoRoutes
        ? [
            setAside<RoutePhrase>(
              String.raw`(?:greed|naive|(?:an)?other(?=.*(?:longer|worse|more)))\w*(?:(?!but|while|whereas|however|best|optim|short|dp)[^;]){0,999}`,
            ),
          ]
        : []),
      ...totalRules({ move: "move|step|operation|op" }, n > 1n),
      // The question restated, and what is said of a pile in passing.
      passOver(
        String.raw`(?:from )?${start}(?: tokens)? (?:down )?to (?:1|one)(?! ?→)(?<=\p{L}{2}.{1,200} to \w+)(?<!^from ${start} to 1(?= ?[(,]|$| by))|(?:with|for|of|n ?=|input:?|n:|pile(?: size)?:(?= \d+$)) ?${start}(?= tokens|$|\.|[:)]|, \p{L}| \p{L}{2})(?! to \d| (?:minus|div))|\w*steps ?\(${start}\)`,
      ),
      passOver(
        String.raw`(?:allowed|rules?|options?|(?:possible|legal|available) \w+)\b[^:]{0,20}:.*|\d+ (?:is|isn't) (?:not )?(?:even|odd|prime|(?:divisible by|a multiple of) \d(?: (?:n?or|and) (?:by )?\d)?)|(?:to )?(?:reach|get(?: down)? to) (?:1|one)(?= in| from| is| takes)`,
      ),
      phrase(String.raw`(\d+(?: ?- ?\d+){2,})(?! ?=)`, (chain) =>
        chain.split("-").map((size) => pile(size.trim())),
      ),
      phrase(String.raw`(?:${TAKE}) (${COUNT}) from ${PILE}`, (by, size) => [
        pile(size),
        ...move(false, by),
      ]),
      phrase(String.raw`(?:${DIVIDE}) ${PILE} by (${COUNT})`, (size, by) => [
        pile(size),
        ...move(true, by),
      ]),
      phrase(String.raw`(?:halve|half of) ${PILE}(?! ?(?:→|times))`, (size) => [
        pile(size),
        ...move(true, "2"),
      ]),
      phrase(
        String.raw`(?:[-+] ?(?=1\b)|[-+] ?(?=\d+ ?=)|(?:${TAKE}) ?)(${COUNT})(?: tokens?)?(?: away)?${TIMES}`,
        (by, times) => move(false, by, times),
      ),
      phrase(
        String.raw`(?:[/÷×*]{1,2}|(?<=\d ?):(?= ?[23] ?=)|x(?= ?[23])|(?:${DIVIDE})(?: it| that| the pile)?(?: again)?(?: by)?) ?(${COUNT})${TIMES}`,
        (by, times) => move(true, by, times),
      ),
      phrase(
        String.raw`(?:(halv(?:e|ed|ing)|half|double)|((?<!\bthe )third(?! step| move|,)|triple)|subtract|decrement)(?: it)?${TIMES}`,
        (half, third, times) => move(!!(half ?? third), half ? "2" : third ? "3" : "1", times),
      ),
      phrase(PILE, pile),
      phrase("→", () => ({ kind: "link" })),
      passOver(
        "via|n|optimal|sequence|piles|has|tokens?|pile|route|path|start(?:ing)?|shortest|fewest|min(?:imum)?|takes|think|reach|left|becomes|equals|end|go|down",
      ),
    ],
    about: /[→/÷=]|\d\W+\d|\b(?:subtract|divid)/i,
  };
}
