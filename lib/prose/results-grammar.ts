// The English in which people say what some pushes, pops and peeks return.
import { heldCell, heldPattern } from "./reader/holders.js";
import { phrase } from "../trace/scan.js";
import { passOver, setAside } from "./reader/phrases.js";
import type { Grammar } from "./reader/sentences.js";
import { column, type Column } from "./reader/statements.js";
import { totalRules } from "./reader/totals.js";
import { valueLists } from "./reader/value-lists.js";
import type { Form } from "../trace/trace.js";

export type ResultPhrase =
  | { kind: "operation"; op: string }
  | { kind: "result"; text: string; isNamed?: boolean }
  | { kind: "state"; column?: string; label: string; values: unknown[] };

const LABELS: Record<string, string> = {
  in: "in[-_ ]?(?:stack|box)|input[-_ ]?stack|stack ?(?:in|1|a)|s1|push stack|back stack|in",
  out: "out[-_ ]?(?:stack|box)|output[-_ ]?stack|stack ?(?:out|2|b)|s2|pop stack|front stack|out",
  soFar: String.raw`(?:(?:print|output|popped|dequeued)\w* )?so far`,
  cost: "cost",
  size: "size",
  front: String.raw`(?<=^|; )front(?= \(|$)`,
};
const CONTENTS = String.raw`(?:final |current |remaining |(?:left|remaining) (?:in|on) (?:the )?)?(?:queue|stack|contents?|state|q|s(?= ?[=:]))(?: contents?| state)?(?: after(?:wards)?| now| at the end| left)?|(?:left|remaining)(?: elements| items| values)?`;

export function resultsGrammar(form: Form): Grammar<ResultPhrase> {
  const { value, run, valueOf, valuesIn } = valueLists(form.keys);
  const lists = valueLists([...form.keys, "true", "false"]);
  const [, contents, ...others] = form.columns.map(({ name }) => name);
  const holders = [...others.map((name) => [name, LABELS[name]]), [contents, CONTENTS]];
  const result = (text: string): ResultPhrase => ({ kind: "result", text });
  const state = (values: string, column?: string, label: string = ""): ResultPhrase => ({
    kind: "state",
    column,
    label,
    values: lists.valuesIn(values),
  });
  return {
    columns: columnsFor(holders),
    rules: [
      ...totalRules({ operation: "operation|op|call", result: "result(?=s\\W*$)" }, false),
      phrase(
        String.raw`(?<=(?:are|were|and|total:) )(\d+) (push(?=es)|pop|peek)e?s(?= and| in|\W*$)`,
        (count, unit) => ({ kind: "total", unit: unit.toLowerCase(), count: BigInt(count) }),
      ),
      phrase(
        String.raw`total cost\W{1,3}(?:is )?(\d+)|the cost counts[^:]{1,60}: (\d+)(?= for).*`,
        (a, b) => ({ kind: "total", unit: "stack operation", count: BigInt(a ?? b) }),
      ),
      setAside(
        String.raw`\((?:the )?(?:stack|queue) is (?:then|now|left) empty\)|${value} (?:is|was|gets) (?:never|not) \p{L}+ed`,
      ),
      // What goes on between a queue's two stacks.
      passOver(
        String.raw`(?:move|pour|transfer|flip|shift)\w* ${lists.list}|(?:in|out|s1|s2|stack\d|\w+box|\w+stack)\.(?:push|pop|peek)\((?:[^()]|\(\)){0,30}\)|(?:${LABELS.in}|${LABELS.out}) (?:is|was) (?:not )?empty(?=,? (?:so|and|then))|(?:starts?|initially) empty|empty queue|(?:on|onto|to|into|from|off) stack ?[12](?! ?[:=[])`,
      ),
      passOver(
        String.raw`(?:line|op(?:eration)?|step|call) #?\d+|(?:on|at) (?:the )?(?:top|front)|the (?:top|front) (?:value|item|element)`,
      ),
      // What an operation does in general. Its words may happen to be values too.
      passOver(String.raw`^(?:a|each|every) (?:push|pop|peek) \p{L}+s(?: \p{L}+){4,30}(?=\.?$)`),
      phrase(
        String.raw`(?:the )?(?:queue|stack) is (not )?empty(?=\.?$)(?<!(?:true|false|yes|no|\d)\W.{0,99})`,
        (not) => result(not ? "false" : "true"),
      ),
      ...holders.map(([name, labels]) =>
        phrase<ResultPhrase>(heldPattern(labels, lists.list), (label, values) =>
          state(values, name, label),
        ),
      ),
      phrase(`leav(?:es|ing) (${lists.list})`, (values) => state(values, contents)),
      phrase(
        String.raw`(${value}(?:, ${value}){0,99}(?: and ${value}(?= are| remain\b))?) (?:(?:is|are) (?:still|left)|remains?|stays?)(?: (?:in|on) the (?:stack|queue)| over| there| behind)?(?=\W*$| so)`,
        (values) => state(values, contents),
      ),
      phrase(
        String.raw`(?:\w+\.)?(?:push|enqueue|enq|offer|add)(?:e?d|ing)?(?: ?[:|,] ?(?=${value})| ?\((?:\p{L}+, ?)?| ?→ (?=${value})| ?)(${value}(?:(?:, | and |, and )${value}(?=[^]{0,400}\p{L}{3})){0,99})?\)?`,
        (values) =>
          (values ? valuesIn(values).map((one) => `push ${one}`) : ["push"]).map((op) => ({
            kind: "operation",
            op,
          })),
      ),
      phrase(String.raw`(?:not |non-?|isn't )empty`, () => result("false")),
      phrase(
        String.raw`(?:\w+\.)?(?:(pop(?:ped|s|ping)?|dequeue[ds]?|deq|poll|remove)|(peek(?:s|ing|ed)?|front|top)|(size)|is_?empty|empty)(?: ?\( ?[sq]? ?\))?\??`,
        (pop, peek, size) => ({
          kind: "operation",
          op: pop ? "pop" : peek ? "peek" : size ? "size" : "empty",
        }),
      ),
      phrase(
        String.raw`(?=\[)(?<=(?:[\p{L}\d)]|\])[\s|:→,]{0,4})(?<!^\w+ ?[:=]? ?(?<!(?:pop|peek|empty).{0,9}))(?<=(?:push|pop|peek|empty|queue|front).{0,400})(\[ ?(?:${run})? ?\])`,
        (values) => state(values),
      ),
      phrase(`(?:return(?:s|ed)?|prints?|outputs?):? (${value})`, (text) => ({
        ...result(String(valueOf(text))),
        isNamed: true,
      })),
      phrase(
        String.raw`(${value}|true|false|yes|no|t|f)(?<!\bno(?= (?:output|result|value|return|change|idea)))(?<!\ba(?= (?:push|pop|peek|value|queue|stack)\b))`,
        result,
      ),
      passOver(
        String.raw`no \w+|null|undefined|void|none|nothing|n/a|ok|elements?|values?|items?|shows?|sees?|returns?|returned|results?|outputs?|prints?|printed|queue|stack|answers`,
      ),
    ],
    about: /\b(?:pop|peek|empty|dequeue|return)|^[^\p{L}]*$/iu,
  };
}

function columnsFor(holders: string[][]): Column[] {
  const listed = (name: string, cell: string, header: string): string =>
    heldCell(name === "soFar" ? "so far" : name, cell, header);
  const hasResults = (headers: string[]): boolean =>
    headers.some((header) => /^(?:result|return)/i.test(header));
  const isQueue = holders.some(([name]) => name === "in");
  return [
    column("operations?|ops?|calls?|actions?|commands?|methods?|instructions?|step"),
    column("arg(?:ument)?s?|param\\w*|x|item|element|value pushed", (cell) => `(${cell})`),
    column(
      "results?|res|ret|returns?|returned(?: value)?|return values?|values?(?: returned)?|answers?|prints?|gives",
      (cell) => `→ ${cell}`,
    ),
    // Beside a column of results, "Input" and "Output" are a queue's two stacks.
    column("outputs?|print(?:ed|out)|popped|dequeued", (cell, header, all, cells) => {
      if (isQueue && hasResults(all)) return listed("out", cell, header);
      const isSoFar = cells.some((other) => /\w[\s,]+\w/.test(other));
      return isSoFar ? listed("soFar", cell, header) : `→ ${cell}`;
    }),
    column("input", (cell, header, all) =>
      isQueue && hasResults(all) && all.some((one) => /^output$/i.test(one))
        ? listed("in", cell, header)
        : cell,
    ),
    ...holders.map(([name, labels]) =>
      column(labels, (cell, header) => listed(name, cell, header)),
    ),
  ];
}
