// All that runs inside the sandbox beside a student's cells. The host trusts nothing that it says.
import structuredClone from "@ungap/structured-clone";
import { CompiledCells, type CompiledCell, type Exports } from "../../cells/compiled-cells.js";
import { hooks, type CellInfo, type Site } from "../../cells/hooks.js";
import { exerciseNamed } from "../../course/check.js";
import { callingThrough, type Adapter } from "../../course/defined/exercise.js";
import { DISPLAY } from "../../document/display.js";
import * as workbook from "../../index.js";
import type { CodeExercise, TextExercise } from "../../marking/exercise.js";
import { nothing } from "../../marking/probe.js";
import type { Trial } from "../../marking/run.js";
import { Runner } from "../../marking/runner.js";
import { collector } from "../../marking/submit.js";
import { loadMath } from "../../measure/math.js";

export type Guest = typeof guest;

// A cell may replace these.
const { parse, stringify } = JSON;
const evaluate = eval;

let submitted: { id: string; attempt: unknown; question?: string }[] = [];
let failure: string | undefined;
let runner: Runner;
let isMasters = false;
const adapters = new Map<string, Adapter | undefined>();
let drive: (input: unknown) => unknown;
const sites: Site[] = [];
const workedAnswers: CellInfo[] = [];

const ignore = (): void => {};
const check = (id: string, attempt: unknown): void => void submitted.push({ id, attempt });
/** What the exercises are is for the host to say. Only how to call one comes from the master's cell. */
function defineExercise({ id, call }: { id: string; call?: Adapter }): void {
  if (isMasters) adapters.set(id, call);
}
const library = { ...workbook, check, defineExercise, show: ignore };
const cells = new CompiledCells(loadPackage, (script) => evaluate(script));

const guest = {
  suffix: () => cells.suffix,

  start(cell: CellInfo, compiled: CompiledCell, isWorkedAnswer: boolean): void {
    failure = "it waits for something that never comes";
    if (!isMasters) [submitted, hooks.cell] = [[], cell];
    if (isWorkedAnswer) workedAnswers.push(cell);
    for (const site of compiled.sites) sites.push(Object.assign(site, { cell }));
    cells.start(compiled, "cell").then(
      () => (failure = undefined),
      (error) => (failure = String(error).slice(0, 500)),
    );
  },

  /** The cells from here on are the master's. They add to what the student's last cell checked. */
  endTheirs: () => void (isMasters = true),

  failure: () => failure,

  /** The written answers that the last cell gave. */
  answers: () =>
    submitted.map(({ id, question, attempt }) => ({
      id,
      question,
      text: typeof attempt === "string" ? attempt : undefined,
    })),

  /** Takes what the last cell checked as `id`, or else its `name`. Gives that function's name. */
  choose(id: string, isDefined: boolean, solvers: string[], name?: string): string | undefined {
    const checked = submitted.filter((one) => one.id === id && typeof one.attempt === "function");
    const attempt =
      checked.pop()?.attempt ?? (name && Reflect.get(globalThis, name + cells.suffix));
    if (typeof attempt !== "function") return undefined;
    const exercise = (
      isDefined ? callingThrough(adapters.get(id)) : exerciseNamed(id)
    ) as CodeExercise<unknown>;
    runner = new Runner(exercise, attempt, {
      cell: hooks.cell,
      solvers,
      isWorkedAnswer: (cell) => workedAnswers.includes(cell),
    });
    drive = (input) => exercise.drive(attempt as never, input);
    return String(attempt.name);
  },

  run: (trial: Trial) => runner.run(trial),

  /** Whether a call ends, when nothing watches it. */
  ends(input: unknown): boolean {
    drive(input);
    return true;
  },

  /** The functions that have run, counted through all the cells. */
  sites: () => [...runner.sites].map((site) => sites.indexOf(site)),
};

function loadPackage(id: string): Exports | Promise<Exports> {
  if (id === "algorithms-workbook") return library;
  if (id === "mathjs") return loadMath().then((math) => ({ ...math, default: math }));
  return id === "tslab" ? { display: nothing, newDisplay: nothing } : {};
}

collector.now = ({ id, attempt, exercise }) =>
  submitted.push({ id, attempt, question: (exercise as TextExercise).question });
Reflect.deleteProperty(globalThis, Symbol.for("algorithms-workbook.hooks"));
// The same hand-in gets the same mark each time.
let seed = 1;
Math.random = () => (seed = (seed * 48_271) % 0x7fff_ffff) / 0x7fff_ffff;
Object.assign(globalThis, {
  console: Object.create(new Proxy({}, { get: (own, name) => Reflect.get(own, name) ?? ignore })),
  performance: { now: Date.now },
  structuredClone,
  [DISPLAY]: ignore,
  // The host takes this, and deletes it.
  serve(request: string): string {
    const call = parse(request) as { method: keyof Guest; args: never[] };
    return stringify([(guest[call.method] as (...args: never[]) => unknown)(...call.args)]);
  },
});
