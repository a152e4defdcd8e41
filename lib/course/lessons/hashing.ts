import { circularQueue } from "../../topics/traces/circular-queue.js";
import { evalPostfix } from "../../topics/traces/eval-postfix.js";
import { hash } from "../../topics/traces/hash.js";
import { toPostfix } from "../../topics/traces/to-postfix.js";
import { linearProbing, postfixValue } from "./hashing-exercises.js";
import type { Lesson } from "./lesson.js";

export const hashing: Lesson[] = [
  {
    notebook: "12-hashing",
    topics: [[hash, "Linear probing"]],
    exercises: [linearProbing],
  },
  {
    notebook: "13-more-stacks-and-queues",
    topics: [
      [evalPostfix, "Evaluating postfix"],
      [toPostfix, "From infix to postfix"],
      [circularQueue, "A circular queue"],
    ],
    exercises: [postfixValue],
  },
];
