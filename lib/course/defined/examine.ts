// Runs a teacher's solution and faulty versions, and refuses a definition that would mark wrongly.
import { quoted } from "../../document/wording.js";
import { InputError, naming, insist } from "../../errors.js";
import type { CodeExercise } from "../../marking/exercise.js";
import { served } from "../../marking/judge.js";
import { shown, toPlain, type Plain } from "../../marking/plain.js";
import { USUAL_WORK, type Run } from "../../marking/run.js";
import { Runner } from "../../marking/runner.js";
import {
  areSame,
  behaviourOn,
  callingThrough,
  type Adapter,
  type Call,
  type ExerciseData,
} from "./exercise.js";
import { checkFields, isText } from "./fields.js";

type AnyFunction = ((...args: never[]) => unknown) | (new (...args: never[]) => unknown);

export interface Definition {
  /** What `check` calls it. */
  id: string;
  title?: string;
  /** 1 unless given. */
  points?: number;
  /** Each is a list of arguments. Students see these, with the values expected. */
  inputs: readonly (readonly unknown[])[];
  /** More of the same, which `workbook assign` keeps from students. */
  hidden?: readonly (readonly unknown[])[];
  solution: AnyFunction;
  /** For a class, or for arguments that are not JSON. The solution goes through it too. */
  call?: Adapter;
  /** Code that gives what `like` gives, on every input, is told what `say` says. */
  mistakes?: Record<string, { like: AnyFunction; say: string }>;
}

const fields = ["id", "title", "points", "inputs", "hidden", "solution", "call", "mistakes"];
/** How many times the solution's work a call may take. */
const SLACK = 64;
const MOST_SOLUTION_WORK = 10 * USUAL_WORK;
const UNDEFINED = toPlain(undefined);

export function examine(definition: Definition): ExerciseData {
  const { id } = Object(definition) as Definition;
  insist(isText(id), 'defineExercise needs an id, as in defineExercise({ id: "gcd", … }).');
  return naming(`The exercise ${quoted(id)}`, () => examined(definition));
}

function examined(definition: Definition): ExerciseData {
  const { id, title = id, points = 1, inputs, hidden = [], solution, mistakes = {} } = definition;
  checkFields(definition, fields);
  insist(typeof solution === "function", "its solution must be a function.");
  const { call: adapter } = definition;
  insist(!adapter || typeof adapter === "function", "its call must be a function.");
  const runnerOf = (code: AnyFunction): Runner =>
    new Runner(callingThrough(adapter) as CodeExercise<Call>, code, {
      solvers: [],
      isWorkedAnswer: () => false,
    });
  const visible = argumentLists("inputs", inputs);
  insist(visible.length > 0, "it needs at least one input that is not hidden.");
  const lists = [...visible, ...argumentLists("hidden", hidden)];

  const first = lists.map((args) => solve(runnerOf(solution), { args }));
  const inPlace = first.every(({ value }) => areSame(value, UNDEFINED)) || undefined;
  const calls = lists.map((args): Call => ({ args, inPlace }));
  const expected = calls.map((call, i) => {
    const { value } = solve(runnerOf(solution), call);
    const isSteady = areSame(value, (inPlace ? solve(runnerOf(solution), call) : first[i]).value);
    insist(isSteady, `${nameOf(call)} gave two different results.`);
    return value;
  });
  insist(
    !inPlace || !areSame(expected, lists),
    "its solution returns nothing, and changes nothing.",
  );
  const work = first.reduce((most, run) => Math.max(most, SLACK * run.work), USUAL_WORK);

  const faults = Object.entries(mistakes).map(([name, { like, say }]) => {
    const behaviour = served(behaviourOn(calls, work), runnerOf(like));
    const problem = `the mistake ${quoted(name)} passes. Add an input on which it fails.`;
    insist(!areSame(behaviour.gives, expected), problem);
    return { name, advice: say, ...behaviour };
  });
  const cases = lists.map((args, i) => ({
    args,
    expected: expected[i],
    hidden: i >= visible.length || undefined,
  }));
  return { version: 1, id, title, points, work, inPlace, hasCall: adapter && true, cases, faults };
}

/** As JSON, smallest first. */
function argumentLists(field: string, lists: unknown): Plain[][] {
  const areLists = Array.isArray(lists) && lists.every(Array.isArray);
  insist(areLists, `${field} must be a list of argument lists, such as [[12, 18], [7, 1]].`);
  const sized = (lists as unknown[][]).map((args) => {
    let sum = 0;
    const json = JSON.stringify(args, function (key, value) {
      insist(
        isJson(this[key]),
        `${field} may hold only numbers, text, true, false, null, lists and plain objects, not ${shown(toPlain(this[key]))}.`,
      );
      if (typeof value === "number") sum += Math.abs(value);
      return value;
    });
    return { json, sum };
  });
  sized.sort((a, b) => a.json.length - b.json.length || a.sum - b.sum);
  return sized.map(({ json }) => JSON.parse(json));
}

function solve(runner: Runner, input: Call): { value: Plain; work: number } {
  const { outcome, work } = runner.run({ input, work: MOST_SOLUTION_WORK });
  if (outcome.kind !== "value") throw new InputError(`${nameOf(input)} ${failure(outcome)}`);
  const isComparable = !/\{"\$":"(…|a function|a promise)"\}/.test(JSON.stringify(outcome.value));
  insist(
    isComparable,
    `${nameOf(input)} gave a function, a promise, or a value too large or deep to compare.`,
  );
  return { value: outcome.value, work };
}

function failure(outcome: Run["outcome"]): string {
  if (outcome.kind === "error") return `threw an error: ${outcome.message}`;
  return outcome.kind === "todo" ? "reached a todo()." : "did not finish.";
}

function nameOf(call: Call): string {
  return callingThrough().call(call, "solution");
}

function isJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (value === null || Array.isArray(value)) return true;
  if (typeof value === "object") return value.constructor?.name === "Object";
  return typeof value === "string" || typeof value === "boolean";
}
