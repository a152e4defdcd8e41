import { note } from "../../document/brief.js";
import { strong, verdict } from "../../document/model.js";
import { counted } from "../../document/wording.js";
import type { Ask } from "../asks.js";
import { markCount } from "../short-answer.js";
import { explainQueue } from "./explain.js";
import { traceOperations, type QueueOperation } from "./trace.js";

export const cost: Ask<QueueOperation[]> = {
  about: "the pushes, pops and peeks made on the stacks",
  answerForm: 'Write how many pushes, pops and peeks are made on the two stacks, as in "100".',
  pose(operations) {
    const total = traceOperations(operations).cost;
    const unpoured = operations.filter(({ op }) => op !== "empty").length;
    const noPour = {
      name: "pour-not-counted",
      advice: "It looks as if you left out the pours. Each value poured is a pop and a push.",
    };
    const rule = "Each push, pop or peek costs 1, and each value poured costs 2 more.";
    const lead = verdict("neutral", strong(`${counted(total, "stack operation")}.`));
    return {
      explain: () => ({
        kind: "answer",
        title: "What a queue made of two stacks costs",
        blocks: [lead, { ...explainQueue(operations), title: "" }],
        brief: () => [lead, note(rule)],
        data: () => ({ cost: total }),
      }),
      check: (written) => markCount(written, BigInt(total), rule, [[BigInt(unpoured), noPour]]),
    };
  },
};
