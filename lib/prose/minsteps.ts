import { grouped } from "../document/wording.js";
import { runsOf } from "../input/answer/paths.js";
import { stepCounter, successors } from "../topics/minsteps/big-piles.js";
import { after } from "../topics/minsteps/check.js";
import {
  stepsOf,
  type ArrayEntry,
  type Move,
  type Token,
  type WrittenStep,
} from "../topics/minsteps/parse.js";
import type { Drafter } from "./drafts.js";
import { Account } from "./reader/account.js";
import { passOver, rule, setAside } from "./reader/phrases.js";
import { draftsFrom } from "./reader/readings.js";
import { readSentences, type Grammar, type Said } from "./reader/sentences.js";
import { column } from "./reader/statements.js";
import { COUNT, countOf, totalRules, wholeTotals, type Total } from "./reader/totals.js";

type RoutePhrase = Token | ArrayEntry;

export const draftRoute: Drafter<bigint> = (n, written, { ask }) => {
  if (ask !== undefined) return [];
  const account = new Account();
  const said = withTotals(n, readSentences(written, routeGrammar(n, written), account));
  const moves = BigInt(stepCounter()(n));
  const claims = new Set([
    ...said.flatMap((item) =>
      item.kind === "entry" && item.size <= n ? `steps(${item.size}) = ${item.steps}` : [],
    ),
    ...wholeTotals(said, ({ count }) => count === moves, account).map(
      ({ count }) => `Total: ${count}`,
    ),
  ]);
  const tokens = said.filter((item) => item.kind !== "entry" && item.kind !== "total");
  return draftsFrom(
    tokens,
    () => true,
    account,
    (kept) => {
      const routes = new Set<string>();
      for (const telling of tellingsOf(n, kept)) {
        const [pile, other] = new Set(sizesIn(telling));
        const isMention = other === undefined && !telling.some(({ kind }) => kind === "move");
        // A small number apart from the route may be meant as its length.
        if (isMention && pile > 1n && pile !== n && pile <= 2n * moves + 2n)
          claims.add(`Total: ${pile}`);
        if (isMention && (n > 1n || pile !== n)) continue;
        const steps = stepsOf(n, telling) ?? pairedUp(n, telling);
        if (!steps) return undefined;
        routes.add(`Route: ${routeText(n, steps)}`);
      }
      return [...routes, ...claims].join("\n");
    },
  );
};

function routeText(n: bigint, steps: WrittenStep[]): string {
  const isWhole = steps.length > 1 && steps.every(({ from }) => from !== undefined);
  const texts = steps.map(({ from, move, to }) => {
    const start = isWhole ? `${from} ` : "";
    if (!move) return `${start}--> ${to}`;
    return `${start}(${move.divides ? "/" : "-"}${move.by})${to === undefined ? "" : ` --> ${to}`}`;
  });
  return isWhole ? texts.join(", ") : [steps[0]?.from ?? n, ...texts].join(" ");
}

/** A route may be told more than once, and in either direction. */
function tellingsOf(n: bigint, said: Said<Token>[]): Said<Token>[][] {
  const isUpward = sizesIn(said)[0] === 1n && n > 1n;
  let [first, last]: (bigint | undefined)[] = [];
  return runsOf(said, (phrase, before) => {
    if (before.kind === "pile") [first, last] = [first ?? before.size, before.size];
    const isOver = last !== first && (last === 1n || (isUpward && last === n));
    const isNew =
      phrase.kind === "pile"
        ? (phrase.size === n && (last ?? n) !== n && !(isUpward && first === 1n)) ||
          (phrase.size === 1n && isOver && last === n)
        : isOver && phrase.sentence !== before.sentence;
    if (isNew) first = last = undefined;
    return isNew;
  });
}

/** Matches the moves with the piles, wherever each stands. */
function pairedUp(n: bigint, said: Token[]): WrittenStep[] | undefined {
  const moves = said.filter((token) => token.kind === "move");
  const piles = sizesIn(said).filter((size, i, all) => size !== all[i - 1]);
  if (piles[0] < piles.at(-1)! && piles[0] !== n) [piles, moves].forEach((list) => list.reverse());
  if (piles[0] !== n && (successors(n).includes(piles[0]) || said[0].kind === "move"))
    piles.unshift(n);
  const steps: WrittenStep[] = piles.slice(1).map((to, i) => ({ from: piles[i], to }));
  if (moves.length === steps.length) return steps.map((step, i) => ({ ...step, move: moves[i] }));
  if (moves.length > steps.length) {
    const followed = [piles[0]];
    for (const move of moves) followed.push(after(followed.at(-1)!, move) ?? followed.at(-1)!);
    if (
      piles.every((pile) => followed.includes(pile)) &&
      followed.at(-1)! > 0n &&
      !followed.slice(0, -1).includes(1n)
    )
      return moves.map((move, i) => ({ from: i === 0 ? piles[0] : undefined, move }));
  }
  const isMade = (move: Move): boolean => steps.some(({ from, to }) => after(from!, move) === to);
  return moves.every(isMade)
    ? steps.map(({ from, to }, i) => ({ from: i === 0 ? from : undefined, to }))
    : undefined;
}

/** A number by itself, before the route or once it has reached 1, counts its moves. */
function withTotals(n: bigint, all: Said<RoutePhrase | Total>[]): Said<RoutePhrase | Total>[] {
  const said = all.filter(({ kind }) => kind !== "link");
  const sizes = sizesIn(said);
  const isCount = (item: Said<RoutePhrase | Total>): boolean => {
    const [next, isAtEnd] = [said[1], sizes.at(-2) === 1n && sizes[0] !== 1n];
    const isFirst = item === said[0] && next?.kind === "pile" && next.size === n;
    if (!isFirst && !(item === said.at(-1) && isAtEnd)) return false;
    const { isProse, isForeign, text } = item.sentence;
    const isTitle = isForeign && !/(?:[:=]|\b(?:is|in|takes?|needs?)) ?\d{1,3}\W*$/.test(text);
    const isAlone = said.at(isFirst ? 1 : -2)!.sentence !== item.sentence;
    const isApart = isFirst
      ? /^\D*\d+ ?[(:[]/.test(text)
      : /\p{L}.*\d\W*$|\(\d+\)$/u.test(text.replace(/.*\b1\b/, ""));
    return (isAlone || isApart) && !isProse && !isTitle;
  };
  return all.map((item) =>
    item.kind === "pile" && item.size > 1n && item.size !== n && n > 1n && isCount(item)
      ? { ...item, kind: "total", unit: "move", count: item.size }
      : item,
  );
}

function sizesIn(said: (RoutePhrase | Total)[]): bigint[] {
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
      rule(
        String.raw`(?:\w*steps|\w*solution|dp|f|t|table|memo) ?[(\[]${PILE}[)\]] ?(?:=|:|is|→) ?(?:[^=;,]{0,60}(?:\([^=]{0,80})?[^=\d\s]\d*\W{0,2}= ?)*(\d+)(?! ?\+)`,
        entry,
      ),
      rule(String.raw`^${PILE}(?: \(.*\))?(?: → \d+)? needs (\d+)$`, entry),
      rule(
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
      rule(String.raw`(\d+(?: ?- ?\d+){2,})(?! ?=)`, (chain) =>
        chain.split("-").map((size) => pile(size.trim())),
      ),
      rule(String.raw`(?:${TAKE}) (${COUNT}) from ${PILE}`, (by, size) => [
        pile(size),
        ...move(false, by),
      ]),
      rule(String.raw`(?:${DIVIDE}) ${PILE} by (${COUNT})`, (size, by) => [
        pile(size),
        ...move(true, by),
      ]),
      rule(String.raw`(?:halve|half of) ${PILE}(?! ?(?:→|times))`, (size) => [
        pile(size),
        ...move(true, "2"),
      ]),
      rule(
        String.raw`(?:[-+] ?(?=1\b)|[-+] ?(?=\d+ ?=)|(?:${TAKE}) ?)(${COUNT})(?: tokens?)?(?: away)?${TIMES}`,
        (by, times) => move(false, by, times),
      ),
      rule(
        String.raw`(?:[/÷×*]{1,2}|(?<=\d ?):(?= ?[23] ?=)|x(?= ?[23])|(?:${DIVIDE})(?: it| that| the pile)?(?: again)?(?: by)?) ?(${COUNT})${TIMES}`,
        (by, times) => move(true, by, times),
      ),
      rule(
        String.raw`(?:(halv(?:e|ed|ing)|half|double)|((?<!\bthe )third(?! step| move|,)|triple)|subtract|decrement)(?: it)?${TIMES}`,
        (half, third, times) => move(!!(half ?? third), half ? "2" : third ? "3" : "1", times),
      ),
      rule(PILE, pile),
      rule("→", () => ({ kind: "link" })),
      passOver(
        "via|n|optimal|sequence|piles|has|tokens?|pile|route|path|start(?:ing)?|shortest|fewest|min(?:imum)?|takes|think|reach|left|becomes|equals|end|go|down",
      ),
    ],
    about: /[→/÷=]|\d\W+\d|\b(?:subtract|divid)/i,
    expected: "a pile size",
  };
}
