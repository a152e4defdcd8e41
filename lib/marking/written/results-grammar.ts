import { passOver, rule, setAside } from "../../prose/reader/phrases.js";
import type { Grammar } from "../../prose/reader/sentences.js";
import { column, type Column } from "../../prose/reader/statements.js";
import { totalRules } from "../../prose/reader/totals.js";
import { valueLists } from "../../prose/reader/value-lists.js";
import type { Value } from "../../input/value.js";
import { holderColumn, holderRule, type Holder, type State } from "./states.js";

/** A word such as `no` or `F` may be a value that was pushed, a truth value, or both. */
export interface WrittenResult {
  kind: "result";
  text: string;
  value?: Value;
  truth?: boolean;
  /** It is called a result, as in "returns 3". */
  isNamed?: boolean;
}
export type ResultPhrase = WrittenResult | { kind: "operation"; op: string; value?: Value } | State;

/** What a stack or a queue adds to the grammar. Its columns and rules are tried first. */
export interface Container {
  holders: Holder[];
  columns?: Column[];
  rules?: Grammar<ResultPhrase>["rules"];
}

const ON = String.raw`(?:\w+\.)?`;
const CALLED = String.raw`(?: ?\( ?\p{L}? ?\))?`;
const TRUTH = "true|false|yes|no|t|f";

/** For an answer that says what some pushes, pops and peeks return. */
export function resultsGrammar(
  pushed: Value[],
  { holders, columns = [], rules = [] }: Container,
): Grammar<ResultPhrase> {
  const lists = valueLists(pushed);
  const { value, run, valueOf, valuesIn, isValue } = lists;
  const withTruths = valueLists([...pushed, "true", "false"]);
  const result = (text: string): WrittenResult => ({
    kind: "result",
    text,
    value: /\d/.test(text) || isValue(text) || /^[ai]$/i.test(text) ? valueOf(text) : undefined,
    truth: /^(?:true|t|yes|1)$/i.test(text)
      ? true
      : /^(?:false|f|no|0)$/i.test(text)
        ? false
        : undefined,
  });
  return {
    columns: [
      column("operations?|ops?|calls?|actions?|commands?|methods?|instructions?|step"),
      column("arg(?:ument)?s?|param\\w*|x|item|element|value pushed", (cell) => `(${cell})`),
      column(
        "results?|res|ret|returns?|returned(?: value)?|return values?|values?(?: returned)?|answers?|prints?|gives",
        (cell) => `→ ${cell}`,
      ),
      ...columns,
      column("input"),
      column("outputs?|printed|popped", (cell) => `→ ${cell}`),
      ...holders.map(holderColumn),
    ],
    rules: [
      ...totalRules({ operation: "operation|op|call" }, false),
      rule(String.raw`(\d+) results`, (count) => ({
        kind: "total",
        unit: "result",
        count: BigInt(count),
      })),
      rule(
        String.raw`(?<=(?:are|were|and|total:) )(\d+) (push(?=es)|pop|peek)e?s(?= and| in|\W*$)`,
        (count, unit) => ({ kind: "total", unit: unit.toLowerCase(), count: BigInt(count) }),
      ),
      setAside(String.raw`\((?:the )?(?:stack|queue) is (?:then|now|left) empty\)`),
      ...rules,
      setAside(`${value} (?:is|was|gets) (?:never|not) \\p{L}+ed`),
      passOver(String.raw`(?:line|op(?:eration)?|step|call) #?\d+`),
      passOver("(?:on|at) (?:the )?(?:top|front)|the (?:top|front) (?:value|item|element)"),
      // What an operation does in general. Its words may happen to be values too.
      passOver(String.raw`^(?:a|each|every) (?:push|pop|peek) \p{L}+s(?: \p{L}+){4,30}(?=\.?$)`),
      rule(
        String.raw`(?:the )?(?:queue|stack) is (not )?empty(?=\.?$)(?<!(?:true|false|yes|no|\d)\W.{0,99})`,
        (not) => result(not ? "false" : "true"),
      ),
      ...holders.map((holder) => holderRule(holder, withTruths)),
      rule(
        `(${value}(?:, ${value}){0,99}(?: and ${value}(?= are| remain\\b))?) (?:(?:is|are) (?:still|left)|remains?|stays?)(?: (?:in|on) the (?:stack|queue)| over| there| behind)?(?=\\W*$| so)`,
        (values) => ({
          ...holders.find(({ held }) => /stack|queue/.test(held)),
          kind: "state",
          label: "",
          values: valuesIn(values),
        }),
      ),
      rule(
        String.raw`${ON}(?:push|enqueue|enq|offer|add)(?:e?d|ing)?(?: ?[:|,] ?(?=${value})| ?\((?:\p{L}+, ?)?| ?→ (?=${value})| ?)(${value}(?:(?:, | and |, and )${value}(?=[^]{0,400}\p{L}{3})){0,99})?\)?`,
        (values) =>
          (values ? valuesIn(values) : [undefined]).map((value) => ({
            kind: "operation",
            op: "push",
            value,
          })),
      ),
      rule(String.raw`(?:not |non-?|isn't )empty`, () => result("false")),
      rule(
        String.raw`${ON}(?:(pop(?:ped|s|ping)?|dequeue[ds]?|deq|poll|remove)|(peek(?:s|ing|ed)?|front|top)|(size)|is_?empty|empty)${CALLED}\??`,
        (pop, peek, size) => ({
          kind: "operation",
          op: pop ? "pop" : peek ? "peek" : size ? "size" : "empty",
        }),
      ),
      rule(
        String.raw`(?=\[)(?<=(?:[\p{L}\d)]|\])[\s|:→,]{0,4})(?<!^\w+ ?[:=]? ?(?<!(?:pop|peek|empty).{0,9}))(?<=(?:push|pop|peek|empty|queue|front).{0,400})(\[ ?(?:${run})? ?\])`,
        (values) => ({ kind: "state", label: "", values: valuesIn(values) }),
      ),
      rule(`(?:return(?:s|ed)?|prints?|outputs?):? (${value})`, (text) => ({
        ...result(text),
        isNamed: true,
      })),
      rule(
        `(${value}|${TRUTH})(?<!\\bno(?= (?:output|result|value|return|change|idea)))(?<!\\ba(?= (?:push|pop|peek|value|queue|stack)\\b))`,
        result,
      ),
      passOver(
        String.raw`no \w+|null|undefined|void|none|nothing|n/a|ok|elements?|values?|items?|shows?|sees?|returns?|returned|results?|outputs?|prints?|printed|queue|stack|answers`,
      ),
    ],
    about: /\b(?:pop|peek|empty|dequeue|return)|^[^\p{L}]*$/iu,
    expected: "a value that was pushed, true or false",
  };
}
