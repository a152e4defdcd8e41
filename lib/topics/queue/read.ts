import { queueVocabulary, readRun } from "../../input/operations.js";
import type { Reading } from "../topic.js";
import type { QueueOperation } from "./trace.js";

export function readOperations(text: string): Reading<QueueOperation[]> {
  const { operations, notes } = readRun(text, queueVocabulary);
  return { question: operations, notes };
}
