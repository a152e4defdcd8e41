import { passOver, rule } from "../../prose/reader/phrases.js";
import { column } from "../../prose/reader/statements.js";
import { valueLists } from "../../prose/reader/value-lists.js";
import type { Value } from "../../input/value.js";
import type { Container } from "../../marking/written/results-grammar.js";
import { holderColumn, type Holder } from "../../marking/written/states.js";

const IN = String.raw`in[-_ ]?(?:stack|box)|input[-_ ]?stack|stack ?(?:in|1|a)|s1|push stack|back stack|in`;
const OUT = String.raw`out[-_ ]?(?:stack|box)|output[-_ ]?stack|stack ?(?:out|2|b)|s2|pop stack|front stack|out`;
const QUEUE = String.raw`(?:final |remaining )?(?:queue|contents?|state|q)(?: contents?| state)?(?: after(?:wards)?| now)?|(?:left|remaining)(?: elements| items| values)?(?: in the queue)?`;

const holders: Holder[] = [
  { held: "in", of: "the in stack", labels: IN },
  { held: "out", of: "the out stack", labels: OUT },
  { held: "queue", of: "the queue", labels: QUEUE },
  {
    held: "dequeued",
    of: "the values popped",
    labels: String.raw`(?:popped|dequeued) (?:values|so far)|values (?:popped|dequeued)|dequeued(?= \()`,
  },
  { held: "cost", of: "the cost", labels: "cost" },
  { held: "size", of: "the size", labels: "size" },
  { held: "front", of: "the front", labels: String.raw`(?<=^|; )front(?= \(|$)` },
];

export function twoStacks(pushed: Value[]): Container {
  const { list, valuesIn } = valueLists(pushed);
  const [inbox, outbox] = holders.map(holderColumn);
  const has = (headers: string[], name: RegExp): boolean =>
    headers.some((header) => name.test(header));
  return {
    holders,
    // Beside a column of results, "Input" and "Output" are the two stacks.
    columns: [
      column("outputs?", (cell, header, all, cells) =>
        has(all, /^(?:result|return)/i) ? outbox.says(cell, header, all, cells) : `→ ${cell}`,
      ),
      column("input", (cell, header, all, cells) =>
        has(all, /^(?:result|return)/i) && has(all, /^output$/i)
          ? inbox.says(cell, header, all, cells)
          : cell,
      ),
    ],
    rules: [
      rule(
        String.raw`total cost\W{1,3}(?:is )?(\d+)|the cost counts[^:]{1,60}: (\d+)(?= for)`,
        (a, b) => ({ kind: "total", unit: "stack operation", count: BigInt(a ?? b) }),
      ),
      // What goes on between the two stacks.
      passOver(
        String.raw`(?:move|pour|transfer|flip|shift)\w* ${list}|(?:in|out|s1|s2|stack\d|\w+box|\w+stack)\.(?:push|pop|peek)\((?:[^()]|\(\)){0,30}\)|(?:${IN}|${OUT}) (?:is|was) (?:not )?empty(?=,? (?:so|and|then))|(?:starts?|initially) empty|empty queue`,
      ),
      passOver(String.raw`(?:on|onto|to|into|from|off) stack ?[12](?! ?[:=[])`),
      rule(String.raw`leav(?:es|ing) (${list})`, (values) => ({
        kind: "state",
        held: "queue",
        of: "the queue",
        label: "",
        values: valuesIn(values),
      })),
    ],
  };
}
