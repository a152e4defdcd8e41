import { readRun, type Vocabulary } from "../../input/operations.js";
import type { Reading } from "../topic.js";
import type { QueueOperation } from "./trace.js";

export const vocabulary: Vocabulary<"pop" | "peek" | "empty"> = {
  push: ["push", "enqueue", "enq", "add", "offer"],
  pop: ["pop", "dequeue", "deq", "remove", "poll"],
  peek: ["peek", "front", "top"],
  empty: ["empty", "isempty", "is_empty", "empty?", "queue-empty"],
};

export function readOperations(text: string): Reading<QueueOperation[]> {
  const { operations, notes } = readRun(text, vocabulary);
  return { question: operations, notes };
}
