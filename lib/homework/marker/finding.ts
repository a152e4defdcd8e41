import { NO_HEADINGS, toHtml } from "../../document/html.js";
import { resultOf } from "../../marking/report.js";
import type { Result } from "../../marking/result.js";
import type { Judged } from "../sandbox/sandbox.js";

/** What became of one question in one hand-in. It is plain data, to pass between threads. */
export interface Finding extends Result, Pick<Judged, "inputs" | "isHidden"> {
  /** What was marked: their cell, or their text. */
  answer?: string;
  /** The question, where it differs from one student to the next. */
  question?: string;
  evidenceHtml?: string;
  /** Why a person should look at it, though it has a verdict. */
  doubt?: string;
  /** What else they wrote near it, which was not marked. */
  beside?: string;
}

const LONGEST_ANSWER = 20_000;
const LONGEST_MESSAGE = 3_000;

export function findingOf(marking: Judged, answer?: string): Finding {
  const evidence = (marking.evidence ?? []).map((block) => toHtml(block, NO_HEADINGS));
  return {
    ...resultOf(marking),
    message: cut(marking.message, LONGEST_MESSAGE),
    answer: answer && cut(answer, LONGEST_ANSWER),
    draft: marking.draft && cut(marking.draft, LONGEST_ANSWER),
    inputs: marking.inputs,
    isHidden: marking.isHidden,
    evidenceHtml: evidence.join(""),
  };
}

export function notMarked(message: string, answer?: string): Finding {
  return findingOf({ verdict: "unreadable", message }, answer);
}

export function notAttempted(message: string = "There is no answer."): Finding {
  return { verdict: "not-attempted", message };
}

export function isAttempted({ verdict }: Finding): boolean {
  return verdict !== "not-attempted";
}

function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
