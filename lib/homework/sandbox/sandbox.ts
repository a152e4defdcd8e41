import { asTyped } from "../../cells/added-names.js";
import { compileCell, type Hooking } from "../../cells/compile.js";
import type { Site } from "../../cells/hooks.js";
import type { ExerciseData } from "../../course/defined/exercise.js";
import { grouped } from "../../document/wording.js";
import type { CodeExercise, Tried } from "../../marking/exercise.js";
import { served, shareOf } from "../../marking/judge.js";
import { markRuns } from "../../marking/mark-attempt.js";
import type { Marking } from "../../marking/marking.js";
import { SLOWEST_WORK_PER_SECOND, USUAL_WORK, type Run, type Trial } from "../../marking/run.js";
import type { Syntax } from "../syntax.js";
import { MEMORY_MEGABYTES, type Machine } from "./machine.js";
import { Stopped } from "./time-limit.js";

export interface Answer {
  id?: string;
  question?: string;
  text?: string;
}

export interface Judged extends Marking {
  /** With part marks, on how many inputs wrong code is right. */
  inputs?: { right: number; of: number };
  /** It failed on an input that students were not given. */
  isHidden?: boolean;
}

const [MOST_ANSWERS, LONGEST_TEXT] = [200, 100_000];
/** For a cell's own statements, apart from the calls that a check makes. */
const CELL_SECONDS = 5;
/** QuickJS is much slower than the engines that a judge's clock is set for. */
const PATIENCE = 2;
/** For a call that ran too many lines, to see whether it ends at all: a million turns or more. */
const SECOND_CHANCE_SECONDS = 0.1;
/** No recursion this shallow fills a stack. */
const SHALLOW = 100;
const outcomes = ["value", "error", "overflow", "endless", "slow", "todo"];

/** One use of the machine, from a clean start. Cells are compiled and judged out here. */
export class Sandbox {
  private readonly sites: Site[] = [];
  private readonly suffix: string;
  /** All that has been done here, to be done again in another. */
  private readonly history: ((other: Sandbox) => unknown)[] = [];

  /** `names` are all that its cells declare, so that one may use another's that comes later. */
  constructor(
    private readonly machine: Machine,
    private readonly names: Set<string>,
    private readonly isPartial = false,
    private readonly hooking: Hooking = "metered",
  ) {
    machine.reset();
    this.suffix = machine.call(CELL_SECONDS, "suffix") as string;
  }

  /** Gives the reason if the cell failed. */
  run(syntax: Syntax, isWorkedAnswer = false): string | Stopped | undefined {
    const { source, parsed, error } = syntax;
    if (!parsed) return error;
    this.history.push((other) => other.run(syntax));
    const cell = { source, tags: [] };
    const { script, sites } = compileCell(parsed, cell, this.names, this.suffix, this.hooking);
    this.sites.push(...sites);
    const bare = sites.map(({ name, line, node: { start, end } }) => ({
      name,
      line,
      node: { start, end },
    }));
    const compiled = { script, sites: bare as Site[], imports: parsed.imports };
    try {
      this.machine.call(CELL_SECONDS, "start", cell, compiled, isWorkedAnswer);
      const failure = this.machine.call(CELL_SECONDS, "failure");
      return failure === undefined ? undefined : asTyped(String(failure)).slice(0, 500);
    } catch (stopped) {
      if (stopped instanceof Stopped) return stopped;
      throw stopped;
    }
  }

  /** Runs the master's own code, after all of the student's. */
  runAfter(cells: Syntax[]): void {
    this.machine.call(CELL_SECONDS, "endTheirs");
    this.history.push((other) => other.runAfter([]));
    for (const cell of cells) this.run(cell);
  }

  /** What the last cell gave to its checks, in order. There is no text for a function. */
  answers(): Answer[] {
    const answers = this.machine.call(CELL_SECONDS, "answers") as Record<string, unknown>[];
    const asText = (value: unknown): string | undefined =>
      typeof value === "string" && value.length <= LONGEST_TEXT ? value : undefined;
    return answers.slice(0, MOST_ANSWERS).map(({ id, question, text }) => ({
      id: asText(id),
      question: asText(question),
      text: asText(text),
    }));
  }

  /** Marks what the last cell checked as `id`, or else its function called `name`, if there is one. */
  mark(id: string, exercise: CodeExercise<unknown>, name?: string): Judged | undefined {
    const { machine, sites } = this;
    const choose = (): unknown =>
      machine.call(CELL_SECONDS, "choose", id, "data" in exercise, exercise.solvers ?? [], name);
    const chosen = choose();
    this.history.push(choose);
    if (typeof chosen !== "string") return undefined;
    let stopped: Stopped | undefined;
    const runner = {
      run(trial: Trial): Run {
        try {
          return runOn(machine, trial);
        } catch (error) {
          if (!(error instanceof Stopped)) throw error;
          stopped = error;
          return { ...blankRun, outcome: { kind: "slow" } };
        }
      },
      get sites() {
        const ran = machine.isBroken ? [] : (machine.call(CELL_SECONDS, "sites") as number[]);
        return new Set(sites.filter((_, i) => ran.includes(i)));
      },
    };
    const marking = markRuns(exercise, asTyped(chosen).slice(0, 60), runner);
    const run = marking.run as Tried<unknown> | undefined;
    if (marking.code === "slow") {
      const limit = stopped?.lacking === "memory" ? `${MEMORY_MEGABYTES} MB of memory` : "time";
      return { ...marking, message: `${run!.call} ran out of the sandbox's ${limit}.` };
    }
    if (marking.code === "overflow" && run!.depth < SHALLOW) {
      const message = `${run!.call} overflowed the sandbox's stack with no deep recursion. Spreading a long list into a call does that here, where Node may allow it.`;
      return { verdict: "unreadable", message };
    }
    if (marking.verdict !== "wrong") return marking;
    const inputs = this.isPartial ? served(shareOf(marking, exercise), runner) : undefined;
    const isHidden = isHiddenInput(exercise, run?.input);
    const said = marking.mistake === "endless-loop" ? this.aboutLength(run!) : {};
    return { ...marking, ...said, inputs, isHidden };
  }

  /** A loop that ends is not endless, however long it takes. */
  private aboutLength({ call, input, work }: Tried<unknown>): Partial<Marking> {
    try {
      // With no lines to count, it runs several times as fast.
      const bare = new Sandbox(this.machine, this.names, false, "bare");
      for (const redo of this.history) redo(bare);
      if (this.machine.call(SECOND_CHANCE_SECONDS, "ends", input) !== true) return {};
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      const message = `${call} was stopped after ${grouped(work - 1)} steps, and did not end when given longer. It has an endless loop, or is much too slow.`;
      return { message };
    }
    const message = `${call} does end, but it is too slow: it takes more than the ${grouped(work - 1)} steps that are allowed.`;
    return { message, mistake: "too-slow" };
  }
}

function isHiddenInput(exercise: object, input: unknown): boolean {
  const { data } = exercise as { data?: ExerciseData };
  return !!data?.cases.some(({ args, hidden }) => hidden && args === Object(input).args);
}

// prettier-ignore
const blankRun = {
  isObserved: true, work: 0, depth: 0, recursiveCalls: 0, counts: {}, events: [], printed: [],
};

function runOn(machine: Machine, trial: Trial): Run {
  const seconds = trial.seconds
    ? PATIENCE * trial.seconds
    : (trial.work ?? USUAL_WORK) / SLOWEST_WORK_PER_SECOND;
  // The machine keeps the time, so the guest's own clock is put out of reach.
  const run = machine.call(seconds, "run", { ...trial, seconds: Number.MAX_SAFE_INTEGER }) as Run;
  const isRun =
    outcomes.includes(run.outcome.kind) &&
    [run.work, run.depth, run.recursiveCalls].every(Number.isSafeInteger) &&
    [run.events, run.printed].every(Array.isArray);
  if (!isRun) throw new TypeError("The sandbox's reply is not a run.");
  // Every cell here came through the compiler, so hiding from the hooks excuses no rule.
  return { ...run, isObserved: true, printed: run.printed.map((line) => line.slice(0, 500)) };
}
