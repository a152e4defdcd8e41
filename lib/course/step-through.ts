import type { Answer } from "../document/model.js";
import { InputError } from "../errors.js";
import type { Exercise } from "../marking/exercise.js";
import { toPlain, type Plain } from "../marking/plain.js";
import { Runner } from "../marking/runner.js";
import type { Activation } from "../marking/steps/activation.js";
import type { Setting } from "../marking/steps/film.js";
import { NO_RULES, recordCell } from "../marking/steps/record-cell.js";
import type { Recording } from "../marking/steps/recording.js";
import { fieldsOf } from "../marking/steps/scene.js";
import { StepRecorder } from "../marking/steps/step-recorder.js";
import { traceTable } from "../marking/steps/trace-table.js";
import { topics } from "./topics.js";

/** A run to `show`: a player in a page, and a trace table anywhere else. */
export interface SteppedRun extends Answer {
  data: () => StepData;
}

export interface StepData {
  steps: {
    /** A "line" is about to run. */
    event: "call" | "line" | "return" | "error";
    line: number;
    /** Outermost first. */
    stack: { name: string; variables: Record<string, Plain> }[];
    /** What is returned, or the error's message. */
    value?: Plain;
  }[];
  printed: string[];
  /** Why some steps are missing, if they are. */
  stopped?: string;
}

const MOST_PARTS = 1_000;
const AT_AWAIT = "Recording stopped at the first await, as stepThrough does not wait.";
/** While a cell is stepped through, what its own calls of `stepThrough` record. */
let nested: Recording[] | undefined;

const plain = (value: unknown): Plain => toPlain(value, MOST_PARTS, fieldsOf);

/** Calls `run`, and records the calls, lines and returns of the cells' code that it reaches. */
export function stepThrough(run: () => unknown): SteppedRun {
  if (typeof run !== "function") {
    throw new InputError("stepThrough takes a function to call, as in stepThrough(() => f(3)).");
  }
  const steps: StepData["steps"] = [];
  const trial = { input: undefined };
  const recorder = new StepRecorder(trial, NO_RULES, {
    ...settingOf(),
    onStep(event, stack, value) {
      const step = { event: event as "line", line: stack.at(-1)!.line, stack: plainStack(stack) };
      steps.push(value === undefined ? step : { ...step, value: plain(value) });
    },
  });
  let result: unknown;
  const runner = new Runner({ drive: () => void (result = run()) }, run, NO_RULES);
  const recording = recorder.recording("", runner.run(trial, recorder).outcome);
  if (result instanceof Promise) recording.ending ??= AT_AWAIT;
  if (recording.steps.length > 0) nested?.push(recording);
  const { printed, ending } = recording;
  return {
    kind: "answer",
    title: "",
    blocks: traceTable(recording),
    recordings: [recording],
    data: () => ({ steps, printed, ...(ending && { stopped: ending }) }),
  };
}

/** A cell's run and its checks' runs, for a page's "Step through". `runCell` may be called twice. */
export async function stepThroughCell(runCell: () => Promise<unknown>): Promise<Answer> {
  const runAfresh = (): Promise<unknown> => {
    nested = [];
    return runCell();
  };
  const own = await recordCell(runAfresh, settingOf);
  const recordings = own[0].fault ? [...own, ...nested!] : [...nested!, ...own];
  nested = undefined;
  const [first] = recordings;
  return { kind: "answer", title: "", blocks: traceTable(first), recordings, data: () => first };
}

/** The later a topic, the more particular its apparatus: a stack of boards is also a stack. */
export function settingOf(exercise?: Exercise): Setting {
  const owner = topics.find(({ exercises }) => Object.values(exercises).includes(exercise!));
  return { scenes: topics.flatMap(({ scene }) => scene ?? []).reverse(), own: owner?.scene };
}

function plainStack(stack: Activation[]): StepData["steps"][number]["stack"] {
  const copies = new Map<unknown, Plain>();
  const copyOf = (value: unknown): Plain =>
    copies.get(value) ?? copies.set(value, plain(value)).get(value)!;
  return stack.map((call) => ({
    name: call.site.name,
    variables: Object.fromEntries(call.own().map(([name, value]) => [name, copyOf(value)])),
  }));
}
