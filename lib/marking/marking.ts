import type { Block } from "../document/model.js";

export interface Marking {
  verdict: "correct" | "wrong" | "unreadable" | "not-attempted";
  message: string;
  /** The first wrong pass, move or operation, from 1. */
  step?: number;
  /** A stable name, given only when a known mistake fits. */
  mistake?: string;
  /** Wrong, but with the main idea right. */
  partial?: boolean;
  /** What to look at: their own run, or a way to replay it. */
  evidence?: Block[];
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

/** The marking with a mistake named and explained, if one was recognised. */
export function diagnosed(marking: Marking, mistake: Mistake | undefined): Marking {
  if (!mistake) return marking;
  return { ...marking, message: `${marking.message} ${mistake.advice}`, mistake: mistake.name };
}

/** Of several readings of one answer, the one that gets furthest is what they meant. */
export function kindest(markings: Marking[]): Marking {
  const progress = ({ step = Infinity }: Marking): number => step;
  return markings.reduce((best, next) => (progress(next) > progress(best) ? next : best));
}
