import { passOver, rule, setAside } from "../../prose/reader/phrases.js";
import type { Grammar } from "../../prose/reader/sentences.js";
import { column } from "../../prose/reader/statements.js";
import { COUNT, countOf, totalRules } from "../../prose/reader/totals.js";

/** Part or all of a move, what a tower holds, the tower taken for the target, or the one reached. */
export type HanoiPhrase =
  | { kind: "move"; disc?: number; isBySize?: boolean; from?: string; to?: string }
  | { kind: "towers"; name?: string; values: number[] }
  | { kind: "target" | "arrival"; name: string };

const POST = "(?:tower|peg|rod|pole|post|pillar|needle|stack|pile)";
const NAME = String.raw`\d(?! (?:dis[ck]|ring)s|\d)|a(?! (?!to|onto|and|then|dis[ck] \d|using|via|is|as)\p{L}{2})|[b-dlmr]|(?:first|second|third)(?= ${POST})|left|middle|cent(?:er|re)|right|source|src|start(?= ?→| to)|spare|temp\w*|helper|aux\w*|target|dest\w*|dst|goal`;
const ROLE = String.raw`source|src|spare|aux\w*|helper|temp\w*|target|dest\w*|goal`;
const TOWER = String.raw`(?:the )?(?:(?:${ROLE}) (?=${POST}|[0-3a-c]\b))?(?:${POST} ?#?|[tp](?=\d))?(${NAME})(?![\p{L}\d])(?: ${POST}(?! ?\w\b))?`;
const RING = "(?:dis[ck]|ring|plate)";
const SIZE = "small(?:est|er)?|little|medium|middle(?= dis[ck])|large(?:st|r)?|big(?:gest|ger)?";
const DISC = String.raw`(?:the )?(?:(?:${RING} ?[#:=]? ?|d|#)(\d+)|(${SIZE})(?: ${RING}(?! \d)| one)?|${RING} (${COUNT}))`;
const DISCS = String.raw`[\[(] ?(?:\d+(?:[,\s]{1,2}\d+){0,99})? ?[\])]|\d+(?:,?\x20?\d+){0,99}(?! ?(?:→|to\b|-))|\(?(?:empty|none)\)?|∅|-(?!\w)`;
/** What follows a tower's role in a key to the names. */
const NAMED = String.raw`(?: ?(?:[:=]|is) ?|(?<!from) (?=\w ?(?:$|[,;.)]| and)))${TOWER}(?! ?[=:[])`;
const LETTERED = String.raw`(?:${POST} )?[a-c]\b`;
const TARGET = "target|destination|dest|goal";

export function hanoiGrammar(discs: number, written: string): Grammar<HanoiPhrase> {
  const move = (from?: string, to?: string, disc?: string): HanoiPhrase => ({
    kind: "move",
    ...(from && { from: from.toLowerCase() }),
    ...(to && { to: to.toLowerCase() }),
    ...(disc && { disc: Number(disc) }),
  });
  const sized = (size: string): number =>
    /^[sl][mi]/i.test(size) ? 1 : /^m/i.test(size) ? 2 : discs;
  const held = (list: string, name?: string): HanoiPhrase => ({
    kind: "towers",
    name: name?.toLowerCase(),
    values: (list.match(/\d+/g) ?? []).map(Number),
  });
  // In a call, `from` and `to` are the handout's names for towers.
  const role = (name: string): string => ({ from: "source", to: "target" })[name] ?? name;
  const target = (name: string): HanoiPhrase => ({ kind: "target", name: name.toLowerCase() });
  const isNumberedInBrackets = written.includes(`(${2 ** discs - 1})`);
  const hasArrows = /→|>|\bto\b/.test(written);
  return {
    columns: [
      column(String.raw`(?:${RING}s?)(?: moved| no| number| #| size)?`, (cell) =>
        /^\d+$/.test(cell) ? `disc ${cell}` : cell,
      ),
      column(`(?:move )?(?:from|source|src|origin|start)(?: ${POST})?`, (cell) => `from ${cell}`),
      column(`(?:move )?(?:to|${TARGET}|dst|end)(?: ${POST})?`, (cell) => `to ${cell}`),
      column("moves?(?: made)?|actions?|operation|instruction|direction|from ?(?:->|→|to|/|-) ?to"),
      column(`spare|aux\\w*|via|using`, () => ""),
      column(
        `(?:${POST} ?)?(?:[0-3a-c]|left|middle|right)`,
        (cell, header) => `; ${header}: [${cell.replace(/\D+/g, " ")}]`,
      ),
      column(`state(?: after)?|${POST}s(?: after)?|after`, (cell) => `; ${cell}`),
    ],
    rules: [
      rule(
        String.raw`\p{L}\((?:${discs}|n)\) ?=(?:[^=,;]{1,40}=){0,3} ?(\d+)(?= ?(?:$|[.,;]|moves))`,
        (count) => ({ kind: "total", unit: "move", count: countOf(count) }),
      ),
      setAside(
        String.raw`\p{L}\([\dn]+\) ?=[^,;]{1,60}|(?:phase|stage) \d+|moves \d+ ?(?:-|to) ?\d+(?= ?[:)])`,
      ),
      ...totalRules({ move: "move|step" }, true),
      rule(String.raw`^(?![0-3]{2}$)(\d+)$`, (count) => ({
        kind: "total",
        unit: "move",
        count: countOf(count),
      })),
      // After a move, a number in brackets is its disc, unless they number the moves that way.
      rule(String.raw`(?<=[\da-c] ?)\((\d+)\)`, (disc) =>
        isNumberedInBrackets ? [] : move("", "", disc),
      ),
      rule(String.raw`move\w* ?\( ?(\d+) ?, ?([a-c]) ?, ?([a-c]) ?\)`, (disc, from, to) =>
        move(from, to, disc),
      ),
      passOver(
        String.raw`^(?:(?:0\t1\t2|a\tb\tc)\t?)+$|^0 1 2(?:\t0 1 2)+$|move (?:#|no\.? |number )?\d+(?: ?[:=)]| is)|\d+(?:st|nd|rd|th) move|${RING} \d+ is the (?:small|larg|bigg)est`,
      ),
      rule(
        String.raw`(?:all(?: ${COUNT})?|both)(?: the)? ${RING}s(?: are| end up| end| finish| now)* (?:on|at) ${TOWER}(?<=\b(?:final\w*|now|end|finish)\b.{1,60})(?<!(?:start|initial|begin).{1,80})`,
        (name) => ({ kind: "arrival", name: name.toLowerCase() }),
      ),
      passOver(
        String.raw`→(?= ?${COUNT} moves)|(?:numbered|counted) from [01](?! to)|top ${COUNT}(?: (?:to|onto) ${TOWER})?(?=[^:]{0,9}:)`,
      ),
      // The task, or a part of it, restated.
      passOver(
        String.raw`(?:the )?(?:top |all |first )?(?:${COUNT}|n ?- ?1|all)[- ](?:small(?:er|est)? |top )?${RING}s(?: are)?(?:,? (?:from )?${TOWER} ?(?:to|→) ?${TOWER}| (?:to|onto|on) ${TOWER})?`,
      ),
      passOver(
        String.raw`(?:(?:goal|task|aim) ?: ?|(?:pile|stack|tower|them|everything) )(?:from )?${TOWER} ?(?:to|→) ?${TOWER}`,
      ),
      passOver(
        String.raw`^[^\d→]{0,40}from ${TOWER} to ${TOWER}(?: (?:using|via) ${TOWER})?:|hanoi: 1 disc .*|(?:n|${RING}s) ?[=:] ?\d+|${COUNT}[- ](?:${POST}s|${RING}(?! ?\d| from| to))`,
      ),
      passOver(
        String.raw`(?:using|via) ${TOWER}|(?:on top of|on|onto|over) ${DISC}|(?:solve)?hanoi\w*\([^()]{0,40}\)|${POST}s(?: are)?:? \w,? \w,? (?:and )?\w`,
      ),
      rule(String.raw`(?:${TARGET})(?: ${POST})?${NAMED}`, target),
      rule(String.raw`${TOWER} ?(?:[=(]|is|as) ?(?:the )?(?:${TARGET})`, target),
      passOver(
        String.raw`(?:source|start|from|spare|aux\w*|helper)(?: ${POST})?${NAMED}(?![,;]? ?to\b| ?→)|${TOWER} ?(?:[=(]|is|as) ?(?:the )?(?:source|start|spare|aux\w*|helper)`,
      ),
      rule(String.raw`(?:\w+\.)?move\w* ?\( ?(\w+) ?, ?(\w+) ?(?:, ?\w+ ?)?\)`, (from, to) =>
        move(role(from), role(to)),
      ),
      passOver(
        String.raw`(?:numbered|labell?ed|called|named)(?: from)? \w(?:(?: ?[-,] ?| to |,? and )\w){1,2}`,
      ),
      rule(String.raw`([0-3a-c]):([0-3a-c])`, (from, to) =>
        hasArrows ? undefined : move(from, to),
      ),
      rule(String.raw`${TOWER} ?(?:[:=]|(?=\[)|(?:has|holds) ) ?(${DISCS})`, (name, list) =>
        held(list, name),
      ),
      rule(
        String.raw`\[([\d,\s]{0,99})\][,\s|]{0,3}\[([\d,\s]{0,99})\][,\s|]{0,3}\[([\d,\s]{0,99})\](?![,\s]{0,2}\[\d)`,
        (...lists) =>
          lists.every((list) => list.match(/\d+/g)?.length === 2)
            ? undefined
            : lists.map((list) => held(list)),
      ),
      rule(DISC, (number, size, words) =>
        size
          ? { kind: "move", disc: sized(size), isBySize: true }
          : move("", "", number ?? String(countOf(words))),
      ),
      // Beside lettered towers, a number is a disc.
      rule(String.raw`([1-9]\d*)(?= ?(?:→|to|:) ?${LETTERED}| ${LETTERED} ?(?:→|to))`, (disc) =>
        move("", "", disc),
      ),
      rule(String.raw`(?:move )?(\d+) (?=from )`, (disc) => move("", "", disc)),
      rule(
        String.raw`(?:^|[(\[])(\d+)[,|\s]{1,3}(\w)(?:[,|\s]{1,3}| ?→ ?)(\w)(?=$|[)\]])`,
        (disc, from, to) => move(from, to, disc),
      ),
      rule(String.raw`(?:from:? )?${TOWER} ?(?:→|>|-|to|onto|[,;|]|\s) ?${TOWER}`, move),
      rule(String.raw`${TOWER} ?← ?${TOWER}`, (to, from) => move(from, to)),
      rule(String.raw`([0-3])([0-3])|([a-c])([a-c])`, (a, b, c, d) => move(a ?? c, b ?? d)),
      rule(String.raw`(?:from|off(?: of)?) ?[:=]? ?${TOWER}`, (from) => move(from)),
      rule(
        String.raw`(?:to|onto|into|→|(?<=(?:put|place|drop)\w* (?:\w+ ){1,3})on) ?[:=]? ?${TOWER}`,
        (to) => move("", to),
      ),
      passOver(
        `(?:top|topmost) ${RING}|${RING}|mov(?:ing|ed)|final|state|take|put|place|goes|go|over`,
      ),
    ],
    about: /→|>|\d-|\b(?:to|from|onto)\b|^[^\p{L}]*$/iu,
    expected: "part of a move",
  };
}
