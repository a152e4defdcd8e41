// A teacher's exercise once its definition has been run: data, and the judge that reads it.
import { counted } from "../../document/wording.js";
import type { CodeExercise, Judging } from "../../marking/exercise.js";
import { firstFault, type Test } from "../../marking/judge.js";
import { correct, diagnosed, wrong, type Mistake } from "../../marking/marking.js";
import { shown, type Plain } from "../../marking/plain.js";
import type { Outcome } from "../../marking/run.js";

/** It holds no code. A students' copy carries it, without the hidden cases. */
export interface ExerciseData {
  version: 1;
  id: string;
  title: string;
  points: number;
  /** The lines that one call may run. */
  work: number;
  /** The solution returns nothing, so what counts is how it leaves its arguments. */
  inPlace?: boolean;
  /** Their code is used through the definition's `call`, which a students' copy carries beside this. */
  hasCall?: boolean;
  /** Smallest first, and the hidden ones last. */
  cases: { args: Plain[]; expected: Plain; hidden?: boolean }[];
  faults: (Mistake & Behaviour)[];
}

/** What some code gives for each case, as far as the first for which it gives nothing. */
export interface Behaviour {
  gives: Plain[];
  ends?: Outcome["kind"];
}

export interface Call {
  args: Plain[];
  inPlace?: boolean;
}

/** Two right methods may round differently. It never lets one whole number pass for another. */
const TOLERANCE = 1e-9;

/** Builds what an attempt needs, uses it, and returns JSON. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- only its author knows these types
export type Adapter = (attempt: any, ...args: any[]) => unknown;

export function callingThrough(
  adapter?: Adapter,
): Pick<CodeExercise<Call>, "takes" | "drive" | "call"> {
  return {
    takes: "function",
    drive(attempt: (...args: Plain[]) => unknown, { args, inPlace }) {
      const copies: Plain[] = JSON.parse(JSON.stringify(args));
      const value = adapter ? adapter(attempt, ...copies) : attempt(...copies);
      return inPlace ? copies : value;
    },
    call({ args }, name) {
      const given = args.map(shown).join(", ");
      return adapter ? `${name}, tried on ${given || "its own"},` : `${name}(${given})`;
    },
  };
}

export function exerciseFrom(
  data: ExerciseData,
  adapter?: Adapter,
): CodeExercise<Call> & { data: ExerciseData } {
  const { title, cases, work, inPlace, faults } = data;
  const calls = cases.map(({ args }): Call => ({ args, inPlace }));
  const test: Test<Call> = (given, { input, call }) => {
    const { expected } = cases[calls.indexOf(input)];
    if (areSame(given, expected)) return undefined;
    const [theirs, right] = [given, expected].map((value) =>
      inPlace ? [value].flat().map(shown).join(", ") : shown(value),
    );
    return wrong(
      inPlace
        ? `${call} left ${theirs}, but should leave ${right}.`
        : `${call} gave ${theirs}, but should give ${right}.`,
    );
  };
  return {
    ...callingThrough(adapter),
    title,
    data,
    *judge() {
      const fault = yield* firstFault(calls, test, { work });
      if (!fault) return correct(`It is right for ${counted(cases.length, "input")}.`);
      // An endless loop is slow to run again, and only a faulty version that hangs could match it.
      const mayMatch = faults.some(({ ends }) => fault.code !== "endless" || ends === "endless");
      if (fault.verdict !== "wrong" || !mayMatch) return fault;
      const theirs = yield* behaviourOn(calls, work);
      return diagnosed(
        fault,
        faults.find(({ gives, ends }) => ends === theirs.ends && areSame(theirs.gives, gives)),
      );
    },
  };
}

export function* behaviourOn(calls: Call[], work: number): Judging<Call, Behaviour> {
  const gives: Plain[] = [];
  for (const input of calls) {
    const { outcome } = yield { input, work };
    if (outcome.kind !== "value") return { gives, ends: outcome.kind };
    gives.push(outcome.value);
  }
  return { gives };
}

/** What students may see. A fault that only a hidden case shows would give that case away. */
export function visiblePart(data: ExerciseData): ExerciseData {
  const cases = data.cases.filter(({ hidden }) => !hidden);
  const expected = cases.map((one) => one.expected);
  const faults = data.faults
    .map(({ gives, ends, ...mistake }) => ({
      ...mistake,
      gives: gives.slice(0, cases.length),
      ends: gives.length < cases.length ? ends : undefined,
    }))
    .filter(({ gives }) => !areSame(gives, expected));
  return { ...data, cases, faults };
}

/** The order of an object's fields does not count, nor that of a Set or a Map. */
export function areSame(given: Plain, right: Plain): boolean {
  if (typeof given === "number" && typeof right === "number") {
    const size = Number.isSafeInteger(right) ? Math.min(Math.abs(right), 1e5) : Math.abs(right);
    const allowed = TOLERANCE * (size || 1);
    return Math.abs(given - right) <= allowed;
  }
  if (typeof given !== "object" || typeof right !== "object" || !given || !right) {
    return given === right;
  }
  const [theirs, ours] = [given, right].map(fieldsOf);
  return (
    Array.isArray(given) === Array.isArray(right) &&
    theirs.size === ours.size &&
    [...ours].every(([key, part]) => theirs.has(key) && areSame(theirs.get(key)!, part))
  );
}

function fieldsOf(value: object): Map<string, Plain> {
  const fields = new Map<string, Plain>(Object.entries(value));
  for (const kind of ["Set", "Map"]) {
    const members = fields.get(kind);
    if (Array.isArray(members)) fields.set(kind, members.map((one) => JSON.stringify(one)).sort());
  }
  return fields;
}
