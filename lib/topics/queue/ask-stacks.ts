import { strong, verdict, type Answer } from "../../document/model.js";
import { quoted, spaced } from "../../document/wording.js";
import { Unreadable } from "../../input/lines.js";
import type { Value } from "../../input/value.js";
import { valueFinder } from "../../input/value-finder.js";
import { correct, diagnosed, wrong, type Marking } from "../../marking/marking.js";
import type { Ask } from "../asks.js";
import { answerLines } from "../short-answer.js";
import { explainQueue } from "./explain.js";
import { faultyQueues, resultsOf } from "./mistakes.js";
import { stacksAfter, traceOperations, type QueueOperation } from "./trace.js";

/** The in stack and the out stack, each bottom first. */
type Stacks = Value[][];

export const stacks: Ask<QueueOperation[]> = {
  about: "both stacks at the end",
  answerForm: 'Write each stack from the bottom up, as in "in: 10 20" and "out: empty".',
  pose: (operations) => ({
    explain: () => explainStacks(operations),
    check: (written) => markStacks(operations, written),
  }),
};

export function stacksAtEnd(operations: QueueOperation[]): Stacks {
  const trace = traceOperations(operations);
  return stacksAfter(trace, trace.steps.at(-1)!);
}

export function stackLines(both: Stacks): string[] {
  return both.map((values, i) => `${i ? "out" : "in"}: ${spaced(values, 200) || "empty"}`);
}

function explainStacks(operations: QueueOperation[]): Answer {
  const both = stacksAtEnd(operations);
  return {
    kind: "answer",
    title: "A queue's two stacks, at the end",
    blocks: [
      verdict("neutral", strong("Bottom first: "), stackLines(both).join("; ")),
      { ...explainQueue(operations), title: "" },
    ],
    data: () => ({ in: both[0], out: both[1] }),
  };
}

function markStacks(operations: QueueOperation[], written: string): Marking {
  const right = stacksAtEnd(operations);
  const { theirs, saysWhichEnd } = readStacks(traceOperations(operations).pushed, written);
  const are = (both: Stacks): boolean => both.every((one, i) => spell(one) === spell(theirs[i]));
  if (are(right)) return correct("Both stacks are right.");
  if (!saysWhichEnd && are(right.map((one) => [...one].reverse()))) {
    throw new Unreadable(answerLines(written)[0], "it does not say which end is the top");
  }
  const at = spell(right[0]) === spell(theirs[0]) ? 1 : 0;
  const message =
    `The ${at ? "in stack is right, but the out" : "in"} stack is not ${spaced(theirs[at]) || "empty"}` +
    `${theirs[at].length > 1 ? ", bottom first" : ""}.`;
  const notReversed = {
    name: "pour-not-reversed",
    advice: "Pouring reverses the values: the oldest comes to the top of the out stack.",
  };
  const mistake = are([right[0], [...right[1]].reverse()])
    ? notReversed
    : faultyQueues.find(({ make }) => {
        const queue = make();
        resultsOf(queue, operations);
        return are([queue.inbox, queue.outbox]);
      });
  return diagnosed(wrong(message, { step: at + 1 }), mistake);
}

const spell = (values: Value[]): string => values.join("\n");

const LABEL = /\b(?:stack[ _]?)?(in|out)(?:put|box)?(?:[ _]?stack)?\b/i;
const END = /\b(top|bottom)(?: first| to (?:top|bottom)| (?:is )?(?:on|at) the (left|right))/i;
const FILLER = /^(?:and|answer|the|is|holds|has|contains|stacks?|empty|none|nothing|-|∅)$/i;

function readStacks(pushed: Value[], written: string): { theirs: Stacks; saysWhichEnd: boolean } {
  const [find, lines] = [valueFinder(pushed), answerLines(written)];
  const theirs: Stacks = [];
  const ends = new Set<boolean>();
  let current: Value[] | undefined;
  for (const line of lines) {
    const text = line.text.replace(new RegExp(END, "gi"), (_, end: string, side = "left") => {
      ends.add(/top/i.test(end) === /left/i.test(side));
      return " ";
    });
    text.split(LABEL).forEach((part, i) => {
      if (i % 2 === 1) {
        const at = /in/i.test(part) ? 0 : 1;
        if (theirs[at]) throw new Unreadable(line, `it gives the ${part} stack a second time`);
        return void (current = theirs[at] = []);
      }
      for (const word of wordsIn(part, find)) {
        const value = find(word) ?? (/^-?\d{1,15}$/.test(word) ? Number(word) : undefined);
        if (value !== undefined && current) current.push(value);
        else if (!FILLER.test(word)) {
          throw new Unreadable(line, `${quoted(word)} is not a value in one of the two stacks`);
        }
      }
    });
    // Under two labels side by side, the values could belong to either.
    if (text.split(LABEL).length > 3) current = undefined;
  }
  if (!theirs[0] || !theirs[1] || ends.size > 1) {
    throw new Unreadable(lines[0], "it does not give both stacks, the same way up");
  }
  if (ends.has(true)) for (const stack of theirs) stack.reverse();
  return { theirs, saysWhichEnd: ends.size > 0 };
}

/** "45" is two values if 4 and 5 were pushed, and 45 was not. */
function wordsIn(text: string, find: (word: string) => Value | undefined): string[] {
  const words = text.split(/-*>|[\s,;:=|()[\]{}"→]+|\.$/).filter(Boolean);
  const isRunTogether = (word: string): boolean =>
    find(word) === undefined &&
    !FILLER.test(word) &&
    [...word].every((one) => find(one) !== undefined);
  return words.flatMap((word) => (isRunTogether(word) ? [...word] : word));
}
