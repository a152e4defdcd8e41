import { hooks, type Site } from "../cells/hooks.js";
import { DISPLAY } from "../document/display.js";
import type { CodeExercise } from "./exercise.js";
import { shown, toPlain } from "./plain.js";
import { probe } from "./probe.js";
import { Recorder, type Rules } from "./recorder.js";
import type { Outcome, Run, Trial } from "./run.js";
import { NotAttempted } from "./todo.js";

const UNCOUNTED_SECONDS = 5;
const printers = ["log", "info", "warn", "error", "debug", "table", "dir", "group", "trace"];

/** Runs a function or class of theirs in this process: a kernel, a page's worker or plain Node. */
export class Runner {
  /** Every function of theirs that has run. */
  readonly sites = new Set<Site>();
  private putBack?: () => void;

  constructor(
    private readonly exercise: Pick<CodeExercise<unknown>, "drive">,
    private readonly attempt: unknown,
    readonly rules: Rules,
  ) {
    // An interrupt from Jupyter ends a run without its last lines.
    void Promise.resolve().then(() => this.putBack?.());
  }

  run(trial: Trial, recorder: Recorder = new Recorder(trial, this.rules)): Run {
    const drive = (): unknown => toPlain(this.exercise.drive(this.attempt as never, trial.input));
    let outcome: Outcome;
    this.putBack = watchWith(recorder);
    try {
      const value = this.sites.size > 0 ? drive() : timed(drive);
      outcome = { kind: "value", value: value as never };
    } catch (error) {
      outcome = { ...failureOf(error), place: recorder.place() };
    }
    this.putBack();
    this.putBack = undefined;
    for (const site of recorder.sites.keys()) this.sites.add(site);
    const { seen, work, counts, stopped } = recorder;
    return { ...seen, work, counts, outcome: stopped ?? outcome };
  }
}

/** Sends the hooks, the apparatus and all printing to the recorder. Returns how to undo that. */
export function watchWith(recorder: Recorder): () => void {
  const print = (...values: unknown[]): void => {
    // Looking at the apparatus to print it is not a use of it.
    probe.now = undefined;
    recorder.print(values);
    probe.now = recorder;
  };
  const printing: Record<string, unknown> = {};
  for (const name of printers) printing[name] = print;
  const undo = [
    swap(hooks, { enter: recorder.enter.bind(recorder) }),
    swap(probe, { now: recorder }),
    swap(console, printing),
    swap(globalThis, { [DISPLAY]: () => {} }),
  ];
  return () => {
    for (const step of undo) step();
    recorder.end();
  };
}

/** Sets some fields, and returns how to put them back. */
export function swap(target: object, values: object): () => void {
  const before: Record<PropertyKey, unknown> = {};
  for (const key of Reflect.ownKeys(values)) before[key] = Reflect.get(target, key);
  Object.assign(target, values);
  return () => Object.assign(target, before);
}

export function failureOf(error: unknown): Exclude<Outcome, { kind: "value" }> {
  if (error instanceof NotAttempted) return { kind: "todo" };
  const { code, message = shown(toPlain(error)) } = Object(error) as Record<string, string>;
  if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return { kind: "slow" };
  // No engine gives this error a type of its own.
  if (
    /call stack size|too much recursion|stack overflow|too many (function )?arguments/i.test(
      message,
    )
  )
    return { kind: "overflow" };
  return { kind: "error", message: String(message).slice(0, 500) };
}

/** Code that did not come through the compiler counts no work, so only Node's timer can stop it. */
function timed(run: () => unknown): unknown {
  const vm = globalThis.process?.getBuiltinModule?.("node:vm");
  if (!vm) return run();
  const undo = swap(globalThis, { [Symbol.for("algorithms-workbook.run")]: run });
  try {
    const options = { timeout: 1000 * UNCOUNTED_SECONDS, displayErrors: false };
    return vm.runInThisContext('globalThis[Symbol.for("algorithms-workbook.run")]()', options);
  } finally {
    undo();
  }
}
