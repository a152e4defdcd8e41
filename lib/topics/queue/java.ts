import type { JavaQuestion } from "../java.js";
import { exercises } from "./exercises.js";

export const java: JavaQuestion = {
  className: "MyQueue",
  signatures: {
    new: "MyQueue()",
    push: "void push(int x)",
    pop: "int pop()",
    peek: "int peek()",
    empty: "boolean empty()",
  },
  ids: ["queue-class"],
  watchesStacks: true,
  wantsStatement: true,
  read: () => ({ parts: [{ id: "queue-class", exercise: exercises["queue-class"] }] }),
};
