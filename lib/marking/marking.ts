import type { Block } from "../document/model.js";
import type { Plain } from "./plain.js";
import type { Result } from "./result.js";
import type { Run } from "./run.js";

/** What a judge found, and how to say it. */
export interface Marking extends Result {
  /** The kind of fault, for code to branch on. The message is only for people. */
  code?: string;
  /** What to look at: their own run, or a way to replay it. */
  evidence?: Block[];
  /** The run of their code that shows the fault. */
  run?: Run & { input: unknown };
  /** The `work` of the event at which that run went wrong, if that was before its end. */
  moment?: number;
  /** Or else the first wrong part of its result. It went wrong where a variable came to hold this. */
  culprit?: Plain;
  /** A written answer as it was understood, and the parts of it that were not marked. */
  read?: string[];
  setAside?: string[];
  /** Whether a verdict came with a reason, and whether that could be checked. */
  reason?: "checked" | "unchecked" | "none";
  /** The question's form, packed, from which a page makes its worksheet. */
  form?: string;
}

/** A faulty method that learners really use. */
export interface Mistake {
  name: string;
  advice: string;
}

export function correct(message: string, evidence?: Block[]): Marking {
  return { verdict: "correct", message, evidence };
}

export function wrong(message: string, details: Partial<Marking> = {}): Marking {
  return { verdict: "wrong", message, ...details };
}

/** The results are right, but one of the question's rules is broken. */
export function partlyRight(message: string, mistake?: string): Marking {
  return wrong(message, { mistake, partial: true });
}

/** The marking with a mistake named and explained, if one was recognised. */
export function diagnosed(marking: Marking, mistake: Mistake | undefined): Marking {
  if (!mistake) return marking;
  return { ...marking, message: `${marking.message} ${mistake.advice}`, mistake: mistake.name };
}

/** Of the markings of an answer's parts, the one whose fault comes first. */
export function earliest(markings: (Marking | undefined)[]): Marking {
  const progress = ({ step = Infinity }: Marking): number => step;
  return markings
    .filter((marking) => marking !== undefined)
    .reduce((best, next) => (progress(next) < progress(best) ? next : best));
}

/** Of the markings of an answer's readings, the first that gets furthest. */
export function furthest(markings: Marking[]): Marking {
  const progress = ({ verdict, step = 0 }: Marking): number =>
    verdict === "correct" ? Infinity : step;
  return markings.reduce((best, next) => (progress(next) > progress(best) ? next : best));
}
