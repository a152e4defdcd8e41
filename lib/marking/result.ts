import type { Output } from "../notebook/types.js";

export const RESULT_TYPE = "application/vnd.algorithms-workbook.result+json";

const verdicts = ["correct", "wrong", "unreadable", "not-attempted"] as const;

/** What is kept of a marking: in `check`'s JSON, in a cell's output and in a hand-in. */
export interface Result {
  verdict: (typeof verdicts)[number];
  message: string;
  /** The first wrong pass, move or operation, from 1. */
  step?: number;
  /** A stable name, given only when a known mistake fits. */
  mistake?: string;
  /** Wrong, but with the main idea right. */
  partial?: boolean;
  /** The line of their code at which it failed. */
  line?: number;
  /** False when what was marked is `draft`: a guess at what the learner's words say. */
  exact?: boolean;
  draft?: string;
  /** Unreadable only in that this copy has no key. The answer is in the right form. */
  deferred?: boolean;
  /** For a trace. After a slip, a step is right if it follows from the learner's own state. */
  steps?: { right: number; of: number };
}

/** A result as a cell's output stores it. */
export interface ResultRecord extends Result {
  version: 1;
  id?: string;
  title: string;
  /** For a page's worksheet. It is no part of the result, so only `formIn` gives it. */
  form?: string;
}

export function formIn(output: Output): string | undefined {
  const { form } = Object("data" in output && output.data[RESULT_TYPE]);
  return typeof form === "string" ? form : undefined;
}

/** A draft that is not right may be our misreading, so it is neither wrong nor a miss. */
export function isUnsettled({ verdict, exact }: { verdict: string; exact?: boolean }): boolean {
  return verdict === "wrong" && exact === false;
}

/** The record in an output, if it has one. A file may hold anything, so no field is trusted. */
export function recordIn(output: Output): ResultRecord | undefined {
  const stored = Object("data" in output && output.data[RESULT_TYPE]) as Record<string, unknown>;
  const verdict = verdicts.find((known) => known === stored.verdict);
  if (stored.version !== 1 || !verdict) return undefined;
  const text = (value: unknown): string | undefined =>
    typeof value === "string" && value.trim() ? value : undefined;
  const count = (value: unknown): number | undefined =>
    Number.isSafeInteger(value) ? (value as number) : undefined;
  const [right, of] = ["right", "of"].map((name) => count(Object(stored.steps)[name]));
  return {
    version: 1,
    id: text(stored.id),
    title: text(stored.title) ?? text(stored.id) ?? "Exercise",
    verdict,
    message: text(stored.message) ?? "",
    step: count(stored.step),
    mistake: text(stored.mistake),
    partial: (verdict === "wrong" && stored.partial === true) || undefined,
    line: count(stored.line),
    exact: typeof stored.exact === "boolean" ? stored.exact : undefined,
    draft: text(stored.draft),
    deferred: stored.deferred === true || undefined,
    steps: right !== undefined && of !== undefined ? { right, of } : undefined,
  };
}
