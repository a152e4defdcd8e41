// The parts that every judge is made of. They read runs, and run nothing.
import { code, listing, paragraph } from "../document/model.js";
import { counted, grouped } from "../document/wording.js";
import type { CodeExercise, Judging, Tried } from "./exercise.js";
import { wrong, type Marking } from "./marking.js";
import type { Plain } from "./plain.js";
import { USUAL_WORK, type Place, type Run, type Trial } from "./run.js";

/** Finds the fault, if any, in a run that gave `value`. */
export type Test<Input> = (value: Plain, run: Tried<Input>) => Marking | undefined;

/** For a run that failed, the list that it was one of. */
const rounds = new WeakMap<
  Run,
  { inputs: unknown[]; test: Test<unknown>; limits: Omit<Trial, "input"> }
>();
const waiting = new WeakMap<Trial, (count: number) => unknown[]>();
const MOST_HANGS = 12;

/** The whole marking of an attempt called `name`, for any runner to drive. */
export function* judgingOf<Input>(
  exercise: CodeExercise<Input>,
  name: string,
): Generator<Trial<Input>, Marking, Run> {
  const judging = exercise.judge();
  let borrowed: Run["borrowed"];
  let next = judging.next();
  while (!next.done) {
    const { input } = next.value;
    const run = yield next.value;
    if (run.borrowed?.isWorkedAnswer) return borrowing(run.borrowed);
    borrowed ??= run.borrowed;
    next = judging.next({ ...run, input, name, call: exercise.call(input, name) });
  }
  const isFailure = next.value.verdict !== "correct" && next.value.verdict !== "not-attempted";
  return borrowed && isFailure ? borrowing(borrowed) : next.value;
}

/** The fault in the first input that has one. */
export function* firstFault<Input>(
  inputs: Iterable<Input>,
  test: Test<Input>,
  limits: Omit<Trial, "input"> = {},
): Judging<Input> {
  const all = [...inputs];
  for (const [i, input] of all.entries()) {
    const trial = { ...limits, input };
    waiting.set(trial, (count) => all.slice(i + 1, i + 1 + count));
    const run = yield trial;
    const fault = faultIn(run, test);
    if (!fault) continue;
    noteRound(run, all, test, limits);
    return fault;
  }
}

/** The inputs that will be tried next, in the same way, if this trial passes. */
export function inputsAfter(trial: Trial, count: number): unknown[] {
  return waiting.get(trial)?.(count) ?? [];
}

/** Says which inputs a failed run stands among, for part marks. */
export function noteRound<Input>(
  run: Run,
  inputs: Input[],
  test: Test<Input>,
  limits: Omit<Trial, "input">,
): void {
  rounds.set(run, { inputs, test: test as Test<unknown>, limits });
}

/** Runs a judge to its end. */
export function served<End>(
  judging: Generator<Trial, End, Run>,
  runner: { run(trial: Trial): Run },
): End {
  let next = judging.next();
  while (!next.done) next = judging.next(runner.run(next.value));
  return next.value;
}

/** Of the inputs that were being tried when some code failed, how many it gets right. */
export function* shareOf(
  { run: failed }: Marking,
  exercise: CodeExercise<unknown>,
): Generator<Trial, { right: number; of: number } | undefined, Run> {
  const { inputs = [], test, limits } = (failed && rounds.get(failed)) ?? {};
  if (inputs.length < 2) return undefined;
  const { name } = failed as Tried<unknown>;
  let [right, hangs] = [0, 0];
  for (const input of inputs) {
    const run = { ...(yield { ...limits, input }), input, name, call: exercise.call(input, name) };
    if (!faultIn(run, test!)) right++;
    if (["slow", "memory", "exit"].includes(run.outcome.kind) || run.borrowed) return undefined;
    if (run.outcome.kind === "endless" && ++hangs > MOST_HANGS) return undefined;
  }
  return { right, of: inputs.length };
}

/** What their code gives for each input, as far as the first that gives nothing. */
export function* valuesFor<Input>(
  inputs: Iterable<Input>,
  limits: Omit<Trial, "input"> = {},
): Judging<Input, Plain[]> {
  const values: Plain[] = [];
  const keep = (value: Plain): undefined => void values.push(value);
  yield* firstFault(inputs, keep, limits);
  return values;
}

/**
 * Tries larger and larger sizes, to find a fixed array or a capped loop, and then the size at
 * which it starts to fail. Code that is only costly is right as far as it gets: `largest`.
 */
export function* climb<Input>(
  sizes: readonly number[],
  inputsAt: (size: number) => Input[],
  test: Test<Input>,
  limits: Omit<Trial, "input"> = {},
): Judging<Input, { largest: number; fault?: Marking }> {
  let [largest, work] = [0, 0];
  let allowance = limits.work ?? USUAL_WORK;
  function* faultAt(size: number): Judging<Input> {
    let most = 0;
    const measured: Test<Input> = (value, run) => {
      most = Math.max(most, run.work);
      return test(value, run);
    };
    const fault = yield* firstFault(inputsAt(size), measured, {
      seconds: 8,
      ...limits,
      work: allowance,
    });
    if (!fault) [largest, work] = [size, most];
    return fault;
  }

  for (let size of sizes) {
    const before = work;
    let fault = yield* faultAt(size);
    // If the work goes on growing like this, the next size would keep them waiting.
    if (!fault && work * (before ? work / before : 1) > 2 * USUAL_WORK) break;
    // No size is over four times the last, so this is enough for a cubic method.
    if (!fault) allowance = Math.max(allowance, 64 * work);
    else if (["slow", "overflow", "memory"].includes(fault.code!)) break;
    else {
      while (largest > 0 && size - largest > 1) {
        const middle = Math.floor((largest + size) / 2);
        const smaller = yield* faultAt(middle);
        if (smaller) [size, fault] = [middle, smaller];
      }
      // An endless loop is a cliff: one size less takes almost no work.
      const isCliff = largest > 0 && work * 16 < allowance;
      const isCost = fault.code === "slow" || (fault.code === "endless" && !isCliff);
      return { largest, fault: isCost ? undefined : fault };
    }
  }
  return { largest };
}

/** The fault in one run, with what it printed. */
export function faultIn<Input>(run: Tried<Input>, test: Test<Input>): Marking | undefined {
  const fault = run.outcome.kind === "value" ? test(run.outcome.value, run) : unfinished(run);
  if (!fault || fault.verdict === "not-attempted") return fault;
  const printed = [
    paragraph("On that input your code began by printing:"),
    listing(run.printed.join("\n")),
  ];
  const evidence = [...(fault.evidence ?? []), ...(run.printed.length > 0 ? printed : [])];
  return { ...fault, evidence, run };
}

/** " at line 3", or nothing if that is not known. */
export function at(place: Place | undefined): string {
  return place ? ` at line ${place.line}${place.source ? ` of ${place.source}` : ""}` : "";
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

function unfinished({ outcome, call, isObserved, work, language }: Tried<unknown>): Marking {
  if (outcome.kind === "todo") {
    const earlier = !language && outcome.place?.source && (outcome.place.name || "a function");
    if (earlier) {
      const message = `This calls ${earlier}, from an earlier part, which still has a todo(). Finish that part, then run this cell again.`;
      return { verdict: "not-attempted", message };
    }
    return {
      verdict: "not-attempted",
      message: language
        ? `Write your code in place of the exception${at(outcome.place)}.`
        : "Replace each todo() with your code, and run the cell.",
    };
  }
  const { place } = outcome as { place?: Place };
  const evidence = place?.code
    ? [paragraph(`Line ${place.line}: `, code(place.code.slice(0, 200)))]
    : [];
  const details = { code: outcome.kind, line: place?.line, evidence };
  if (outcome.kind === "error") {
    return wrong(
      `${call} threw an error${at(place)}: ${outcome.message.replace(/\.?$/, ".")}`,
      details,
    );
  }
  if (outcome.kind === "overflow") {
    const message = `${call} recursed without end${at(place)}, until the stack overflowed. Is there a base case, does it return, and does every call get closer to it?`;
    return wrong(message, { ...details, mistake: "no-base-case" });
  }
  if (outcome.kind === "memory") {
    const message = `${call} ran out of memory${at(place)}. Does a loop add to a list without end, or is an array far larger than it need be?`;
    return wrong(message, details);
  }
  if (outcome.kind === "exit") {
    const message = `${call} ended the whole program${at(place)}, as System.exit does. Return to the caller instead, or a grader will stop there too.`;
    return wrong(message, details);
  }
  if (outcome.kind === "slow" && isObserved) {
    const message = `${call} was stopped${at(place)}, as it was taking too long, and so it is not marked. It had run only ${counted(work, "line")}. Does a loop copy a list that keeps growing? If not, try again when the computer is less busy.`;
    return { ...details, verdict: "unreadable", message };
  }
  const after = isObserved ? ` after ${grouped(Number(work.toPrecision(2)))} steps` : "";
  const message = `${call} did not finish, so it was stopped${at(place)}${after}. It looks like an endless loop: does every turn bring the loop nearer its end?`;
  return wrong(message, { ...details, mistake: "endless-loop" });
}

function borrowing({ name, isWorkedAnswer, place }: NonNullable<Run["borrowed"]>): Marking {
  const message = isWorkedAnswer
    ? `Your code uses this part's worked answer${at(place)}.`
    : `Your code uses the library's ${name}${at(place)}, and does not pass without it.`;
  return wrong(`${message} This part asks you to do that work yourself.`, {
    mistake: "borrowed",
    line: place?.line,
  });
}
