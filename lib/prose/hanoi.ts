import { linesOf } from "../input/lines.js";
import { MOST_LISTED, type HanoiQuestion } from "../topics/hanoi/explain.js";
import { moveCount } from "../topics/hanoi/sequence.js";
import type { Draft, Drafter } from "./drafts.js";
import { Account } from "./reader/account.js";
import { phrase } from "../trace/scan.js";
import { passOver, setAside } from "./reader/phrases.js";
import { draftsFrom } from "./reader/readings.js";
import { readSentences, type Grammar, type Said } from "./reader/sentences.js";
import { column } from "./reader/statements.js";
import { COUNT, countOf, totalRules, wholeTotals, type Total } from "./reader/totals.js";

/** Part or all of a move, what a tower holds, the tower taken for the target, or the one reached. */
type HanoiPhrase =
  | { kind: "move"; disc?: string; from?: string; to?: string }
  | { kind: "towers"; name?: string; discs: string }
  | { kind: "target" | "arrival"; name: string };

const POST = "(?:tower|peg|rod|pole|post|pillar|needle|stack|pile)";
const NAME = String.raw`\d(?! (?:dis[ck]|ring)s|\d)|a(?! (?!to|onto|and|then|dis[ck] \d|using|via|is|as)\p{L}{2})|[b-dlmr]|(?:first|second|third)(?= ${POST})|left|middle|cent(?:er|re)|right|source|src|start(?= ?→| to)|spare|temp(?:orary)?|helper|aux(?:iliary)?|target|dest(?:ination)?|dst|goal`;
const ROLE = String.raw`source|src|spare|aux\w*|helper|temp(?:orary)?|target|dest\w*|goal`;
const TOWER = String.raw`(?:the )?(?:(?:${ROLE}) (?=${POST}|[0-3a-c]\b))?(?:${POST} ?#?|[tp](?=\d))?(${NAME})(?![\p{L}\d])(?: ${POST}(?! ?\w\b))?`;
const RING = "(?:dis[ck]|ring|plate)";
const SIZE = "small(?:est|er)?|little|medium|middle(?= dis[ck])|large(?:st|r)?|big(?:gest|ger)?";
const DISC = String.raw`(?:the )?(?:(?:${RING} ?[#:=]? ?|d|#)(\d+)|(${SIZE})(?: ${RING}(?! \d)| one)?|${RING} (${COUNT}))`;
const DISCS = String.raw`[\[(] ?(?:\d+(?:[,\s]{1,2}\d+){0,99})? ?[\])]|\d+(?:,?\x20?\d+){0,99}(?! ?(?:→|to\b|-))|\(?(?:empty|none)\)?|∅|-(?!\w)`;
/** What follows a tower's role in a key to the names. */
const NAMED = String.raw`(?: ?(?:[:=]|is) ?|(?<!from) (?=\w ?(?:$|[,;.)]| and)))${TOWER}(?! ?[=:[])`;
const LETTERED = String.raw`(?:${POST} )?[a-c]\b`;
const TARGET = "target|destination|dest|goal";

export const draftMoves: Drafter<HanoiQuestion> = (question, written) => {
  const account = new Account();
  const said = readSentences(written, hanoiGrammar(question.discs, written), account);
  const isTrue = ({ count }: Total): boolean =>
    count === moveCount(question.discs) || count === question.move;
  const counts = wholeTotals(said, isTrue, account).map(({ count }) => count);
  const totals = [...new Set(counts)].flatMap((count) =>
    count === question.move ? [] : `Total: ${count}`,
  );
  if (question.discs > MOST_LISTED && !question.move && totals.length > 0)
    return [{ text: totals.join("\n"), setAside: account.unread }];
  const phrases = withWholeMoves(said.filter((item) => item.kind !== "total")).filter((phrase) => {
    const isMention = phrase.kind === "move" && !phrase.from && !phrase.to;
    if (isMention) account.setAside(phrase.sentence.line, phrase.sentence.text);
    return !isMention;
  });
  return draftsFrom(
    phrases,
    ({ kind }) => kind === "move",
    account,
    (kept) => [...linesFor(question, kept), ...totals].join("\n"),
  );
};

/** Takes what looks like a call's arguments, wherever it stands. */
export function draftCalls(_: HanoiQuestion, written: string): Draft[] {
  const call =
    /moveSingleDisc ?\([\d, ]{5,9}\)|(?<!\d)\d(?:[^\w\n()]{1,3}\d){3}\d?(?=\W{0,9}$| ?[);])/gi;
  const lines = linesOf(written).map(({ text }) => text);
  const calls = lines.flatMap((line) => line.match(call) ?? []);
  const text = calls.map((one) =>
    /^\d/.test(one) ? `solveHanoi(${one.split(/\D+/).join(", ")})` : one,
  );
  return [{ text: text.join("\n"), setAside: lines.filter((line) => !line.match(call)) }];
}

/** Joins the disc, the "from" and the "to" of each move, in whatever order they come. */
function withWholeMoves(said: Said<HanoiPhrase>[]): Said<HanoiPhrase>[] {
  const joined: Said<HanoiPhrase>[] = [];
  for (const phrase of said) {
    const last = joined.at(-1);
    const isOpen =
      last?.kind === "move" && phrase.kind === "move" && last.sentence === phrase.sentence;
    if (isOpen && !["disc", "from", "to"].some((part) => part in last && part in phrase))
      Object.assign(last, phrase);
    else joined.push({ ...phrase });
  }
  return joined;
}

function linesFor(question: HanoiQuestion, said: HanoiPhrase[]): string[] {
  const moves = said.filter((phrase) => phrase.kind === "move");
  const used = moves.map(({ from = "", to }) => ` ${from} ${to} `).join("");
  const names = / [a-c] /.test(used) ? "ABC" : used.includes("3") ? "123" : "012";
  // Someone who letters the towers may say which letter is the target.
  const target = said.flatMap((phrase) => (phrase.kind === "target" ? phrase.name : [])).at(0);
  const [source, usual] = ["abc"[question.from], "abc"[question.to]];
  const isRenamed = /^[a-c]$/.test(target ?? "") && target !== source && target !== usual;
  const tower = (name: string = "?"): string => {
    if (!/^[a-c]$/i.test(name)) return name;
    const role = { [source]: "source", [target!]: "target" }[name.toLowerCase()] ?? "spare";
    return isRenamed ? role : name.toUpperCase();
  };
  // A list may be followed by a summary or by captions, which tell the same moves again.
  const half = moves.length / 2;
  const isRetold =
    half === Number(moveCount(question.discs)) &&
    moves.slice(half).every(({ from, to, disc }, i) => {
      const told = moves[i];
      return from === told.from && to === told.to && (disc ?? told.disc) === (told.disc ?? disc);
    });
  const again = new Set<HanoiPhrase>(isRetold ? moves.slice(half) : []);
  let unnamed = 0;
  return said.flatMap((phrase) => {
    if (phrase.kind === "move") {
      const { from, to, disc } = phrase;
      const lead = disc ? `${disc}${from ? ": " : " "}` : "";
      return again.has(phrase) ? [] : `${lead}${from ? tower(from) : ""}->${tower(to)}`;
    }
    if (question.move || phrase.kind === "target") return [];
    if (phrase.kind === "towers")
      return `tower ${tower(phrase.name ?? names[unnamed++ % 3])}: [${phrase.discs}]`;
    const pile = Array.from({ length: question.discs }, (_, i) => question.discs - i);
    return phrase.name === moves.at(-1)?.to
      ? []
      : `tower ${tower(phrase.name)}: [${pile.join(" ")}]`;
  });
}

function hanoiGrammar(discs: number, written: string): Grammar<HanoiPhrase> {
  const move = (from?: string, to?: string, disc?: string): HanoiPhrase => ({
    kind: "move",
    ...(from && { from: from.toLowerCase() }),
    ...(to && { to: to.toLowerCase() }),
    ...(disc && { disc: `disc ${disc}` }),
  });
  const sized = (size: string): string =>
    /^[sl][mi]/i.test(size) ? "small" : /^m/i.test(size) ? "medium" : "large";
  const held = (list: string, name?: string): HanoiPhrase => ({
    kind: "towers",
    name: name?.toLowerCase(),
    discs: list.match(/\d+/g)?.join(" ") ?? "",
  });
  // In a call, `from` and `to` are the handout's names for towers.
  const role = (name: string): string => ({ from: "source", to: "target" })[name] ?? name;
  const total = (count: string): Total => ({ kind: "total", unit: "move", count: countOf(count) });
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
      phrase(
        String.raw`\p{L}\((?:${discs}|n)\) ?=(?:[^=,;]{1,40}=){0,3} ?(\d+)(?= ?(?:$|[.,;]|moves))`,
        total,
      ),
      setAside(
        String.raw`\p{L}\([\dn]+\) ?=[^,;]{1,60}|(?:phase|stage) \d+|moves \d+ ?(?:-|to) ?\d+(?= ?[:)])`,
      ),
      ...totalRules({ move: "move|step" }, true),
      phrase(String.raw`^(?![0-3]{2}$)(\d+)$`, total),
      // After a move, a number in brackets is its disc, unless they number the moves that way.
      phrase(String.raw`(?<=[\da-c] ?)\((\d+)\)`, (disc) =>
        isNumberedInBrackets ? [] : move("", "", disc),
      ),
      phrase(String.raw`move\w* ?\( ?(\d+) ?, ?([a-c]) ?, ?([a-c]) ?\)`, (disc, from, to) =>
        move(from, to, disc),
      ),
      passOver(
        String.raw`^(?:(?:0\t1\t2|a\tb\tc)\t?)+$|^0 1 2(?:\t0 1 2)+$|move (?:#|no\.? |number )?\d+(?: ?[:=)]| is)|\d+(?:st|nd|rd|th) move|${RING} \d+ is the (?:small|larg|bigg)est`,
      ),
      phrase(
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
      phrase(String.raw`(?:${TARGET})(?: ${POST})?${NAMED}`, target),
      phrase(String.raw`${TOWER} ?(?:[=(]|is|as) ?(?:the )?(?:${TARGET})`, target),
      passOver(
        String.raw`(?:source|start|from|spare|aux\w*|helper)(?: ${POST})?${NAMED}(?![,;]? ?to\b| ?→)|${TOWER} ?(?:[=(]|is|as) ?(?:the )?(?:source|start|spare|aux\w*|helper)`,
      ),
      phrase(String.raw`(?:\w+\.)?move\w* ?\( ?(\w+) ?, ?(\w+) ?(?:, ?\w+ ?)?\)`, (from, to) =>
        move(role(from), role(to)),
      ),
      passOver(
        String.raw`(?:numbered|labell?ed|called|named)(?: from)? \w(?:(?: ?[-,] ?| to |,? and )\w){1,2}`,
      ),
      phrase(String.raw`([0-3a-c]):([0-3a-c])`, (from, to) =>
        hasArrows ? undefined : move(from, to),
      ),
      phrase(String.raw`${TOWER} ?(?:[:=]|(?=\[)|(?:has|holds) ) ?(${DISCS})`, (name, list) =>
        held(list, name),
      ),
      phrase(
        String.raw`\[([\d,\s]{0,99})\][,\s|]{0,3}\[([\d,\s]{0,99})\][,\s|]{0,3}\[([\d,\s]{0,99})\](?![,\s]{0,2}\[\d)`,
        (...lists) =>
          lists.every((list) => list.match(/\d+/g)?.length === 2)
            ? undefined
            : lists.map((list) => held(list)),
      ),
      phrase(DISC, (number, size, words) =>
        size
          ? { kind: "move", disc: `${sized(size)} disc` }
          : move("", "", number ?? String(countOf(words))),
      ),
      // Beside lettered towers, a number is a disc.
      phrase(String.raw`([1-9]\d*)(?= ?(?:→|to|:) ?${LETTERED}| ${LETTERED} ?(?:→|to))`, (disc) =>
        move("", "", disc),
      ),
      phrase(String.raw`(?:move )?(\d+) (?=from )`, (disc) => move("", "", disc)),
      phrase(
        String.raw`(?:^|[(\[])(\d+)[,|\s]{1,3}(\w)(?:[,|\s]{1,3}| ?→ ?)(\w)(?=$|[)\]])`,
        (disc, from, to) => move(from, to, disc),
      ),
      phrase(String.raw`(?:from:? )?${TOWER} ?(?:→|>|-|to|onto|[,;|]|\s) ?${TOWER}`, move),
      phrase(String.raw`${TOWER} ?← ?${TOWER}`, (to, from) => move(from, to)),
      phrase(String.raw`([0-3])([0-3])|([a-c])([a-c])`, (a, b, c, d) => move(a ?? c, b ?? d)),
      phrase(String.raw`(?:from|off(?: of)?) ?[:=]? ?${TOWER}`, (from) => move(from)),
      phrase(
        String.raw`(?:to|onto|into|→|(?<=(?:put|place|drop)\w* (?:\w+ ){1,3})on) ?[:=]? ?${TOWER}`,
        (to) => move("", to),
      ),
      passOver(
        `(?:top|topmost) ${RING}|${RING}|mov(?:ing|ed)|final|state|take|put|place|goes|go|over`,
      ),
    ],
    about: /→|>|\d-|\b(?:to|from|onto)\b|^[^\p{L}]*$/iu,
  };
}
