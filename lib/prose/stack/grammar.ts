import { heldCell, heldPattern } from "../reader/holders.js";
import { phrase } from "../../trace/scan.js";
import { passOver } from "../reader/phrases.js";
import type { Grammar } from "../reader/sentences.js";
import { column } from "../reader/statements.js";
import { COUNT, countOf, totalRules } from "../reader/totals.js";
import { valueLists } from "../reader/value-lists.js";
import type { Value } from "../../input/value.js";
import type { PopQuestion } from "../../topics/stack/read.js";
import type { State } from "../../topics/stack/statements.js";
import { claimRules, roomFor, type Claim } from "./claims.js";
import { VERDICT_WORD } from "./verdict.js";

export type Printout = PopQuestion & { pops: Value[]; pushes: Value[] };

/** One operation for each value, or else `times` of them. */
export interface Operations {
  kind: "operations";
  op: "push" | "pop";
  values: Value[];
  times: number | "all";
}
/** A list, with what its label says that it shows. */
export type Shown = Omit<State, "held"> & Partial<Pick<State, "held">>;
export type StackPhrase = Operations | Shown | Claim | { kind: "verdict" };

const LABELS = {
  input: "(?:remaining |next )?input(?: left| remaining)?|not yet pushed|(?:left )?to push",
  stack: String.raw`(?:final |current |(?:left|remaining) (?:in|on) the )?(?:stack(?: contents?| state)?|contents?|state)(?: after(?:wards)?| now| at the end| left)?|s(?= ?[=:])|(?:left|remaining(?! input))(?: elements| items| values)?`,
  output:
    "(?:final )?(?:output|printed|printout|out|result|prints?|popped(?= so far| values| ?[:=(]|$))(?: so far| sequence| values?)?",
};
const REPEATS = ["once", "twice", "thrice"];

export function stackGrammar(
  { pops, pushes, ask }: Printout,
  written: string,
): Grammar<StackPhrase> {
  const lists = valueLists(pushes);
  const { value, run, list, valueOf, isValue } = lists;
  // Short values may be run together, as in 123.
  const valuesIn = (text: string): Value[] =>
    lists.valuesIn(text).flatMap((one) => {
      const letters = isValue(String(one)) ? [] : [...String(one)];
      return letters.length > 0 && letters.every(isValue) ? letters.map(valueOf) : one;
    });
  const operations = (name: string, values: Value[], times: number | "all" = 1): Operations => ({
    kind: "operations",
    op: /^(?:push|in|\+)/i.test(name) ? "push" : "pop",
    values,
    times,
  });
  const timesOf = (count: string): number =>
    REPEATS.indexOf(count.toLowerCase()) + 1 || Math.min(Number(countOf(count)), pushes.length + 1);
  const between = (first: string, last: string): Value[] | undefined => {
    const [from, to] = [first, last].map((end) => pushes.indexOf(valueOf(end)));
    if (from < 0 || to < 0) return undefined;
    return from <= to ? pushes.slice(from, to + 1) : pushes.slice(to, from + 1).reverse();
  };
  const state = (values: string, held?: State["held"], label: string = ""): Shown => ({
    kind: "state",
    held,
    values: valuesIn(values),
    first: (["bottom", "top"] as const).find((end) => leads(end, label)),
  });
  const isQuestion = (values: string): boolean =>
    [pops, pushes].some((given) => given.join() === valuesIn(values).join());
  const labels = Object.entries(LABELS) as [State["held"], string][];
  // Someone who pushes and never says "pop" has another word for it.
  const hasNoPops = /push/i.test(written) && !/pop/i.test(written);
  const OP = String.raw`(?:\w+\.)?(push|pop)(?:p?ed|e?s|p?ing)?(?: off| out| on)?`;
  // A comma may lead on to the next clause: "pop 3, 2 is on top".
  const VALUES = `(?:the )?(?:values? |numbers? )?(${value}(?:(?:,?\\x20(?:and |then )?|,)${value}(?! (?:is|are|was|lies|must|has|can)|')){0,99999})`;
  const WHERE = "(?: (?:on|onto|to|in|into|from|off)(?: of)?(?: the)? stack)?";
  return {
    columns: [
      column("choice|option|letter|part", (cell) => `${cell.replace(/\W/g, "")})`),
      column("sequence|order|permutation"),
      column("(?:im)?possible|valid|can (?:it )?occur", (cell, header) =>
        /^(?:y|n|yes|no|true|false)$/i.test(cell) ? `${header}: ${cell};` : `${cell};`,
      ),
      column("verdict|answer|conclusion", (cell) => `${cell};`),
      column(
        "wanted|want|need(?:ed)?|target|next(?: output| wanted)?",
        (cell) => `wanted ${cell};`,
      ),
      column("operations?|ops?|do|actions?|moves?|steps?|commands?|calls?|push ?/ ?pop"),
      column("values?|items?|elements?|numbers?|arg(?:ument)?"),
      column("push(?:e[sd])?", (cell) => (/[\p{L}\d]/u.test(cell) ? `push ${cell};` : "")),
      column("pops?", (cell) => (/[\p{L}\d]/u.test(cell) ? `pop ${cell};` : "")),
      ...labels.map(([held, names]) => column(names, (cell, head) => heldCell(held, cell, head))),
      column("top", (cell) => (isValue(cell) ? `; top of it: ${cell}` : "")),
      column("(?:stack )?(?:size|depth|height)", (cell) => `; size: ${cell}`),
      column("reason|why", (cell) => `; ${cell}`),
    ],
    rules: [
      passOver(String.raw`\p{L} ?(?:=|for|means) ?(?:push|pop)(?= ?[,;)]| and|$)`),
      // The question restated.
      phrase(
        String.raw`(?:push(?:es|ed)?(?: come| are)?(?: in)?(?: the)? (?:order|sequence)|pushes|pushed(?= ?[=:])|input(?: order| sequence)?|pop(?:ped)? (?:order|sequence)|(?:pops|popped)(?= ?[=:])|sequence|target|(?:printout|output) wanted|(?:can|could) (?:a|the) stack (?:of capacity \d+ )?print|that prints(?=.*\?))(?: is| are)?[\s:=]*(${list})`,
        (values) => (isQuestion(values) ? [] : undefined),
      ),
      phrase(
        `(?<=^|[:.] )((?:(?:${value}|[-*]) )+[-*]+(?: (?:${value}|[-*]+))*)(?=\\.?$)`,
        (text) =>
          text
            .split(/\s/)
            .map((word) =>
              /^[-*]+$/.test(word)
                ? operations("pop", [], word.length)
                : operations("push", [valueOf(word)]),
            ),
      ),
      phrase(
        String.raw`((?:S[SX ,]{2,400}X|P[PO ,]{2,400}O|I[IO ,]{2,400}O|U[UO ,]{2,400}O))`,
        (text) =>
          text.match(/\w/g)!.map((letter) => operations(letter === text[0] ? "push" : "pop", [])),
      ),
      phrase(String.raw`(\+\d+(?:[, ]+[-+]\d+)+)`, (text) =>
        text.match(/[-+]\d+/g)!.map((word) => operations(word, [valueOf(word.slice(1))])),
      ),
      phrase(
        String.raw`(?<=^|(?:answer|ans|k|it is|it's|at least|so)[\s:=]{1,3})(${COUNT})(?: values| items| elements)?(?=\.?$|[,:]? (?:\(|because|since|as|when|is (?:enough|the))|[,:] \p{L})`,
        (count) => (ask ? roomFor("needs", count) : undefined),
      ),
      ...claimRules(lists),
      ...totalRules({ operation: "operation|op|step" }, false),
      phrase(
        String.raw`(${COUNT}) (?:more )?(push|pop)e?s(?= and ${COUNT} p| in (?:all|total))|(?<=push(?:es)? and )(${COUNT}) (pop)s`,
        (a, b, c, d) => ({ kind: "total", unit: (b ?? d).toLowerCase(), count: countOf(a ?? c) }),
      ),
      ...labels.map(([held, names]) =>
        phrase(heldPattern(names, list), (label, all) => state(all, held, label)),
      ),
      phrase(String.raw`; size: (\d+)`, (size) => ({
        ...state("", "size"),
        values: [Number(size)],
      })),
      phrase(`; top of it: (${value})`, (top) => state(top, "top")),
      phrase(`(?:push and (?:then |immediately )?pop|push ?/ ?pop) ${VALUES}`, (values) =>
        valuesIn(values).flatMap((one) => [operations("push", [one]), operations("pop", [one])]),
      ),
      phrase(
        `${OP}(?: ?\\( ?| )(?:from )?(${value})(?:,? ?(?:…|-) ?,? ?| (?:up |down )?(?:to|through|thru) )(${value})(?<!\\w - \\w+)\\)?${WHERE}`,
        (name, first, last) => {
          const values = between(first, last);
          return values && operations(name, values);
        },
      ),
      phrase(
        `${OP}(?:\\(\\))? ?(?:\\(?[x×*] ?(\\d+)\\)?|(${COUNT}) (?:more )?(?:times|values|items|elements)|(${REPEATS.join("|")})|(?:(?:them )?all|the remaining|the first|the next|the last|the other) (${COUNT})(?![, ]+\\d)|(both|one|two|three|four|five))`,
        (name, ...counts) =>
          operations(name, [], timesOf(counts.find(Boolean)!.replace(/both/i, "two"))),
      ),
      phrase(
        `(${COUNT})(?: more (push|pop)e?s| (push|pop)e?s| ?[x×] ?(push|pop))`,
        (count, ...names) => operations(names.find(Boolean)!, [], timesOf(count)),
      ),
      phrase(
        `${OP} (?:(?:them )?all(?: of them)?|everything|the rest|the (?:remaining|others)(?: values| items| ones)?(?! ${COUNT})|until empty)(?! ?${value})`,
        (name) => operations(name, [], "all"),
      ),
      // In "pop, pop (2 1)", the brackets hold what both of them print.
      phrase(`(?<=pop[,;]? )pop(?= \\(${value}[, ]+${value})`, () => operations("pop", [])),
      passOver(
        `(?:an?|each|every|the|next|first|last|no|any|of) (?:push|pop)(?:e?s)?(?! ?\\(?${value})|(?:push|pop) (?:order|sequence|operations)|push(?:es)? and pops?|pushes|pops(?! ?${value})|(?:pushed|popped|pushing|popping)(?! ?${value})`,
      ),
      phrase(
        `${OP}(?:(?: ?\\((?:[sS], ?)? ?|(?<=push)(?: ?[:|,=] ?| - | ?→ ?(?=${value}(?:$|[,;.]? ?p)))|\\t(?<=push.)|,(?! )| ?)${VALUES}(?: ?\\))?|(?: ?\\( ?[sS]? ?\\)| it| the top)?)${WHERE}`,
        (name, values) => operations(name, values ? valuesIn(values) : []),
      ),
      phrase(`(?:print|output|remove) (?:it|${VALUES})`, (values) =>
        hasNoPops ? operations("pop", values ? valuesIn(values) : []) : undefined,
      ),
      phrase(`(?<=^|[,;] )(in|out) (${value})`, (name, one) => operations(name, [valueOf(one)])),
      phrase(
        `(?:print(?:s|ing)?|outputs?|returns?|giv(?:es|ing)|to get|produc(?:es|ing)) (${run})`,
        (values) => state(values, "output"),
      ),
      phrase(`leav(?:es|ing) (${list})`, (values) => state(values, "stack")),
      phrase(VERDICT_WORD, () => ({ kind: "verdict" })),
      phrase(`(?!-|(?:none|nothing|empty) \\p{L}|[ai] \\p{L}{2})(${list})`, (values) =>
        state(values),
      ),
      passOver("stack|sequence|operations?|order|follows|ops|print"),
    ],
    about: /\b(?:push|pop)|^[^\p{L}]*$/iu,
  };
}

/** Does a label say that this end of the stack is written first? */
function leads(end: "top" | "bottom", label: string): boolean {
  const other = end === "top" ? "bottom" : "top";
  return new RegExp(
    String.raw`\b${end}\W+(?:(?:is|on|at|the) )*(?:left|first|(?:up|down)\b|(?:to )?${other})|${other}\W+(?:(?:is|on|at|the) )*(?:right|last)|left\W+(?:is )?${end}|right\W+(?:is )?${other}`,
    "i",
  ).test(label);
}
