// What passes between a judge and a runner. It is all JSON, so the runner can be anywhere.
import type { Plain } from "./plain.js";

/** One run that a judge asks for. */
export interface Trial<Input = unknown> {
  input: Input;
  /** How many lines and events it may take before it counts as endless. */
  work?: number;
  /** After the first such event, only this much more work is allowed. */
  until?: { event: string; work: number };
  /** When to give up waiting. That alone never makes the code wrong. */
  seconds?: number;
  /** The types of event to keep. All are counted. */
  keep?: string[];
  /** Whether each kept event lists the calls that were in progress. */
  callers?: boolean;
  /**
   * Answer a repeated call from memory, so that a plain recursion can reach a large input. A call
   * is a repeat if its arguments are, or only if its object's fields are too.
   */
  remember?: "arguments" | "fields";
}

export const USUAL_WORK = 2_000_000;
/** Unless a trial says otherwise, it may take as long as a very slow phone would need. */
export const SLOWEST_WORK_PER_SECOND = 100_000;

export interface Run {
  outcome: Outcome;
  /** If it is not TypeScript. Only the wording of a marking may depend on it. */
  language?: "Java";
  /** False if the code did not come through the compiler, so that only its results can be seen. */
  isObserved: boolean;
  work: number;
  /** The most calls of one function that were in progress at once. 1 is no recursion. */
  depth: number;
  /** The most calls that one function got from within itself. */
  recursiveCalls: number;
  counts: Record<string, number>;
  events: RunEvent[];
  /** The first few lines. */
  printed: string[];
  /** The first use of a solver that was withheld, or of the part's worked answer. */
  borrowed?: { name: string; isWorkedAnswer: boolean; place?: Place };
}

export type Outcome =
  | { kind: "value"; value: Plain }
  | { kind: "error"; message: string; place?: Place }
  /** Out of stack, work, time or memory; at a `todo()`; or at a call that ends the program. */
  | { kind: "overflow" | "endless" | "slow" | "memory" | "todo" | "exit"; place?: Place };

export interface Place {
  line: number;
  code: string;
  /** Where the line is, if not beside the check: "another cell". */
  source?: string;
  /** Of the function that it is in. */
  name?: string;
}

/** What the apparatus told, with a number in place of each object. */
export interface RunEvent {
  type: string;
  /** As a run's `depth` and `work`, at this moment. */
  depth: number;
  work?: number;
  place?: Place;
  /** Outermost first. `given` names a function of the library's. */
  callers?: { id: number; given?: string }[];
  [detail: string]: unknown;
}
