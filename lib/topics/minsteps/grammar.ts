import { grouped } from "../../document/wording.js";
import { passOver, rule, setAside } from "../../prose/reader/phrases.js";
import type { Grammar } from "../../prose/reader/sentences.js";
import { column } from "../../prose/reader/statements.js";
import { COUNT, countOf, totalRules } from "../../prose/reader/totals.js";

/** A division or a subtraction, as written. It need not be a legal one. */
export interface Move {
  kind: "move";
  divides: boolean;
  by: bigint;
}
export type RoutePhrase =
  | Move
  | { kind: "pile"; size: bigint }
  /** An entry of the table: the fewest moves from this pile. */
  | { kind: "entry"; size: bigint; steps: bigint };

export function routeGrammar(n: bigint, written: string): Grammar<RoutePhrase> {
  const isGrouped =
    n >= 1000n && (written.includes(grouped(n)) || /\d,\d{3} *[-=→/]/.test(written));
  const PILE = String.raw`(${isGrouped ? String.raw`\d{1,3}(?:,\d{3}){1,40}|` : ""}\d{1,400})`;
  const pile = (size: string): RoutePhrase => ({ kind: "pile", size: countOf(size) });
  const move = (divides: boolean, by: string, times?: string): RoutePhrase[] => {
    const count = times
      ? /^tw?ice/i.test(times)
        ? 2
        : /^thrice/i.test(times)
          ? 3
          : Number(countOf(times.replace(/\stimes|^[x×]/i, "")))
      : 1;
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
        (size, steps) => ({ kind: "entry", size: countOf(size), steps: countOf(steps) }),
      ),
      rule(String.raw`^${PILE}(?: \(.*\))?(?: → \d+)? needs (\d+)$`, (size, steps) => ({
        kind: "entry",
        size: countOf(size),
        steps: countOf(steps),
      })),
      rule(
        String.raw`(?:\w*steps|dp|table|memo)(?:\[[^\]]{0,9}\])?[\s:=|]+\[?(0(?:[,|\s]{1,3}\d+){3,999})\]?`,
        (list) => {
          const entries = list.match(/\d+/g)!;
          const first = entries[1] === "0" ? 0 : 1;
          return entries.map((steps, i) => ({
            kind: "entry",
            size: BigInt(first + i),
            steps: BigInt(steps),
          }));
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
      passOver(
        "via|n|optimal|sequence|piles|has|tokens?|pile|route|path|start(?:ing)?|shortest|fewest|min(?:imum)?|takes|think|reach|left|becomes|equals|end|go|down",
      ),
    ],
    about: /[→/÷=]|\d\W+\d|\b(?:subtract|divid)/i,
    expected: "a pile size",
  };
}
