import { askOption } from "../asks.js";
import { resultsTrace, callName } from "../results.js";
import type { Topic } from "../topic.js";
import { cost } from "./ask-cost.js";
import { stacks } from "./ask-stacks.js";
import { checkQueue, queueRun } from "./check.js";
import { exercises } from "./exercises.js";
import { explainQueue } from "./explain.js";
import { java } from "./java.js";
import { parts } from "./parts.js";
import { pictures } from "./picture.js";
import { revision, practice } from "./revision.js";
import { readOperations } from "./read.js";
import { scene } from "./scene.js";
import type { QueueOperation } from "./trace.js";

const asks = { stacks, cost };

export const queue: Topic<QueueOperation[], typeof pictures> = {
  name: "queue",
  summary: "trace a queue made of two stacks",
  input: {
    name: "ops",
    description: "the operations",
    example: '"push 1, push 2, peek, pop, empty"',
    isList: true,
  },
  options: [askOption(asks)],
  read: readOperations,
  explain: explainQueue,
  state: (operations) => ({
    task: "What does each pop, peek and empty return?",
    given: [
      `A first-in, first-out queue made of two stacks starts empty: ${operations.map(callName).join(", ")}.`,
    ],
  }),
  check: checkQueue,
  trace: (operations) => resultsTrace(queueRun(operations)),
  answerForm: 'Write what each pop, peek and empty returns, in order, as in "4, 7, false".',
  practice,
  revision,
  asks,
  title: "Queue from stacks",
  exercises,
  java,
  pictures,
  scene,
  parts,
};
