import { listing, paragraph, type Block } from "../document/model.js";
import { DISPLAY } from "../document/display.js";
import { wrong, type Marking } from "./marking.js";
import type { Slip } from "./slips.js";
import { withReplaced } from "./spy.js";
import { finishesWithin, isTimeout, workDone } from "./time-limit.js";
import { NotAttempted } from "./todo.js";

/** One exercise: what the learner hands in, and how it is marked. */
export interface Exercise {
  title: string;
  takes: "function" | "class" | "text";
  slips?: Slip[];
  mark(attempt: never): Marking | Promise<Marking>;
}

export interface Trials<Input> {
  /** Smallest first. Each must be safe to run twice. */
  inputs: readonly Input[];
  /** The call as the learner could type it. */
  call(input: Input): string;
  /** Runs their code, and gives a marking if it is wrong. */
  test(input: Input): Marking | undefined;
  /** For one input. It is short because an endless loop may also be filling the memory. */
  milliseconds?: number;
  /** What to say when the time runs out, if not that the loop is endless. */
  whenSlow?: Omit<Marking, "verdict">;
}

const MOST_LINES = 12;

/** The marking for the first input that goes wrong. No loop or error of theirs gets past this. */
export function firstFailure<Input>(trials: Trials<Input>): Marking | undefined {
  const { inputs, call, test, milliseconds = 300, whenSlow } = trials;
  let printed: string[] = [];
  let [next, failure]: [number, Marking | undefined] = [0, undefined];
  const runTheRest = (): void => {
    for (; next < inputs.length; next++) {
      printed = [];
      try {
        failure = test(inputs[next]);
      } catch (error) {
        if (isTimeout(error)) throw error;
        failure = thrown(error, call(inputs[next]));
      }
      if (failure) return;
    }
  };
  const record = (...values: unknown[]): unknown =>
    printed.length < MOST_LINES &&
    printed.push(values.map((v) => (typeof v === "string" ? v : shown(v))).join(" "));

  // One timer covers many inputs. Only an input that has had a whole turn to itself is too slow.
  for (let stalls = 0; ;) {
    const [first, start] = [next, workDone()];
    if (quietly(record, () => finishesWithin(milliseconds * 2 ** stalls, runTheRest))) break;
    if (next > first) stalls = 0;
    else if (workDone() - start > 0.7 * milliseconds || ++stalls > 4) {
      failure = whenSlow ? { verdict: "wrong", ...whenSlow } : endless(call(inputs[next]));
      break;
    }
  }
  if (failure?.verdict !== "wrong" || printed.length === 0) return failure;
  const output: Block[] = [
    paragraph("On that input your code began by printing:"),
    listing(printed.join("\n")),
  ];
  return { ...failure, evidence: [...(failure.evidence ?? []), ...output] };
}

/** What their code gives for each input, or undefined if it fails on any. */
export function outputsOf<Input>(
  inputs: readonly Input[],
  run: (input: Input) => unknown,
): unknown[] | undefined {
  const outputs: unknown[] = [];
  const test = (i: number): undefined => void (outputs[i] = run(inputs[i]));
  return firstFailure({ inputs: [...inputs.keys()], call: String, test }) ? undefined : outputs;
}

/** A value that their code returned, as they would type it. */
export function shown(value: unknown): string {
  if (typeof value === "function") return "a function";
  let text = typeof value === "bigint" ? `${value}n` : undefined;
  try {
    text ??=
      typeof value === "object" || typeof value === "string"
        ? JSON.stringify(value)
        : String(value);
  } catch {
    text = "an object";
  }
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

function thrown(error: unknown, call: string): Marking {
  if (error instanceof NotAttempted) {
    return {
      verdict: "not-attempted",
      message: "Replace each todo() with your code, and run the cell.",
    };
  }
  const text = error instanceof Error ? error.message : shown(error);
  if (/call stack size|too much recursion/i.test(text)) {
    const message = `${call} recursed without end. Is there a base case, does it return, and does every call get closer to it?`;
    return wrong(message, { mistake: "no-base-case" });
  }
  return wrong(`${call} threw an error: ${text.replace(/\$cell\b/g, "").replace(/\.?$/, ".")}`);
}

function endless(call: string): Marking {
  const message = `${call} did not finish, so it was stopped. It looks like an endless loop: does every turn bring the loop nearer its end?`;
  return wrong(message, { mistake: "endless-loop" });
}

/** Hundreds of runs must not print hundreds of times. */
function quietly<T>(record: (...values: unknown[]) => unknown, work: () => T): T {
  const methods = { log: record, info: record, warn: record, error: record, debug: record };
  const host = globalThis as { [DISPLAY]?: unknown };
  return withReplaced(host, { [DISPLAY]: () => {} }, () => withReplaced(console, methods, work));
}
