import { counted, grouped } from "../../document/wording.js";
import type { Judging } from "../../marking/exercise.js";
import { climb, firstFault, range, valuesFor, type Test } from "../../marking/judge.js";
import { correct, diagnosed, partlyRight, wrong, type Marking } from "../../marking/marking.js";
import { shown, type Plain } from "../../marking/plain.js";
import type { Trial } from "../../marking/run.js";
import { stepCounter } from "./big-piles.js";
import { markRoute } from "./check.js";
import { baseCaseOne, faultySolvers } from "./mistakes.js";
import { MinSteps } from "./solve.js";

export const methods = ["recSolution", "dpSolution", "getMoves"] as const;
export type Method = (typeof methods)[number];

/** A pile, and the method to call. On a class, `after` is called first. */
export interface Pile {
  n: number;
  method: Method;
  after?: Method;
}

/** Plain recursion is quick this far, and getMoves may call it at every step. */
export const SMALL = 60;
const limits = { work: 10_000_000 };
/** Past 642, where trying thirds first with an `else if` first goes wrong. */
const SWEPT = 700;
const arraySizes = [SMALL, 240, 960, 3_001, 10_007, 32_771, 100_003];
const recursionSizes = [SMALL, 240, 642, SWEPT];
const SWEEP_WORK = 100_000;
/** A field may hold the pile, or only count the calls, which would make each one look new. */
const memories = ["arguments", "fields"] as const;
/** The one route that the handout prints. */
const SAMPLE = 7;

const stepsFrom = stepCounter();

export function* judgeRecursion(): Judging<Pile, Marking> {
  const method = "recSolution";
  const runs: { depth: number; isLinear: boolean; isObserved: boolean }[] = [];
  const noting: Test<Pile> = (value, run) => {
    const { input, recursiveCalls: calls } = run;
    runs.push({ ...run, isLinear: calls >= input.n - 3 && calls <= 2 * input.n });
    return testCount(value, run);
  };
  const early = yield* firstFault(piles(method, 1, SMALL), noting, limits);
  if (early) return yield* explained(early);
  const { depth, isObserved } = runs[SMALL - 1];
  if (isObserved && depth < 2) {
    return partlyRight(
      "The counts are right, but this part asks for a function that calls itself.",
    );
  }
  // A memo that is kept ends the recursion at once. One that starts afresh meets each pile once.
  if (isObserved && (depth === 2 || runs.slice(SMALL / 2).every(({ isLinear }) => isLinear))) {
    const message =
      "The counts are right, but this part asks for the plain recursion, with no memo or table. Keep that idea for dpSolution.";
    return partlyRight(message, "memoised");
  }
  const { fault, largest } = yield* remembering(method, testCount);
  return fault ? yield* explained(fault) : rightUpTo(SMALL, largest);
}

export function* judgeArray(method: "dpSolution" | "getMoves"): Judging<Pile, Marking> {
  const test = method === "getMoves" ? testRoute : testCount;
  const early = yield* firstFault(piles(method, 1, SMALL), test, limits);
  if (early) return yield* explained(early);
  const { recursiveCalls, call } = yield { ...limits, input: { n: SMALL, method } };
  const isPlainRecursion = recursiveCalls > 20 * SMALL;
  const { fault, largest } = isPlainRecursion
    ? yield* remembering(method, test)
    : yield* climb(arraySizes, (n) => piles(method, n, n), test);
  const swept = isPlainRecursion ? SMALL : Math.min(SWEPT, Math.max(SMALL, largest));
  const first = (yield* firstFault(piles(method, SMALL + 1, swept), test, limits)) ?? fault;
  if (first) return yield* explained(first);

  const notes = [rightUpTo(swept, largest).message];
  if (isPlainRecursion) {
    const cost = `${call} makes ${counted(recursiveCalls, "recursive call")}, so it is too slow for a large pile.`;
    if (method === "dpSolution") {
      return partlyRight(
        `The counts are right, but ${cost} This part asks for an array, filled upward, so that each pile is solved once.`,
      );
    }
    notes.push(`${cost} The array of dpSolution would avoid that.`);
  } else if (recursiveCalls >= SMALL / 2 && largest < arraySizes.at(-1)!) {
    notes.push(
      "On a much larger pile its recursion runs out of room. Filling the array upward, with a loop, would not.",
    );
  }
  const sample = new MinSteps(SAMPLE).getMoves();
  const [route] =
    method === "getMoves" ? yield* valuesFor(piles(method, SAMPLE, SAMPLE)) : [sample];
  if (route !== sample) {
    notes.push(
      `Your route for ${SAMPLE} is ${route}, and the handout's is ${sample}. Both are shortest, but a course's grader may compare the text.`,
    );
  }
  return correct(notes.join(" "));
}

export function piles(method: Method, first: number, last: number, after?: Method): Pile[] {
  return range(first, last).map((n) => ({ n, method, after }));
}

export const testCount: Test<Pile> = (given, { input: { n }, call }) => {
  const steps = stepsFrom(BigInt(n));
  if (given === steps) return undefined;
  const message = `${call} gave ${shown(given)}, but a pile of ${n} needs ${counted(steps, "move")}.`;
  return wrong(message, { code: "count" });
};

export const testRoute: Test<Pile> = (given, { input: { n }, call }) => {
  const gave = `${call} gave ${shown(given)}.`;
  if (typeof given !== "string" || !/^-?[\d.]+( --> -?[\d.]+)*$/.test(given)) {
    const form = 'It should be text, with " --> " between the piles and nothing at either end.';
    return wrong(`${gave} ${form}`, { mistake: "route-format" });
  }
  const route = given.split(" --> ").map(Number);
  if (!route.every(Number.isInteger)) {
    return wrong(`${gave} Divide only when the result is whole.`, { mistake: "illegal-move" });
  }
  const marking = markRoute(BigInt(n), route.map(BigInt));
  if (marking.verdict !== "correct") return { ...marking, message: `${gave} ${marking.message}` };
};

/** Tries piles that a plain recursion would take hours over, if a memory changes none of its results. */
function* remembering(method: Method, test: Test<Pile>): ReturnType<typeof climb<Pile>> {
  for (const remember of memories) {
    if (yield* firstFault(piles(method, 1, SMALL), test, { remember })) continue;
    return yield* climb(recursionSizes, (n) => piles(method, n, n), test, { remember });
  }
  return { largest: SMALL };
}

/**
 * Larger piles are only sampled, so this looks for the first that fails. It names a faulty method
 * only if that gives their count on every pile that could be tried.
 */
function* explained(found: Marking): Judging<Pile, Marking> {
  const isOfMethod = faultySolvers.some(({ name }) => name === found.mistake);
  if (found.code !== "count" && !isOfMethod) return found;
  const { n, method } = found.run!.input as Pile;
  const test = method === "getMoves" ? testRoute : testCount;
  const { values, trial } = yield* sweep(method);
  const counts = values.map((value) =>
    isOfMethod ? String(value).split("-->").length - 1 : value,
  );
  const gives = (count: (pile: bigint) => number, at: number): boolean =>
    counts[at] === count(BigInt(at + 1));
  const first = counts.findIndex((_, at) => !gives(stepsFrom, at)) + 1;
  const fault =
    (first > 0 && first < n && (yield* firstFault(piles(method, first, first), test, trial))) ||
    found;
  const { outcome } = found.run!;
  if (!isOfMethod && outcome.kind === "value") counts[n - 1] = outcome.value;
  const fits = (count: (pile: bigint) => number): boolean =>
    counts.every((_, at) => gives(count, at));
  if (fits((pile) => stepsFrom(pile) + 1)) return diagnosed(fault, baseCaseOne);
  const known = faultySolvers.find(({ route }) => fits((pile) => route(pile)!.length - 1));
  // One route that looks like a faulty method's has already been given its name.
  const guess = faultySolvers.find(({ advice }) => fault.message.includes(advice));
  const message = guess ? fault.message.replace(` ${guess.advice}`, "") : fault.message;
  const plain = guess ? { ...fault, message, mistake: undefined } : fault;
  if (known || n <= SMALL || fault !== found) return diagnosed(plain, known);
  // Past a limit, every pile gives the same.
  const after = yield* valuesFor(piles(method, n, n + SMALL / 2), trial);
  const isCliff = new Set(after.map(shown)).size === 1;
  if (!isCliff) return plain;
  return { ...plain, message: `${message} Is there a fixed size or a limit in your code?` };
}

/** What their code gives for each pile from 1, as far as it can be run, and how it was run. */
function* sweep(method: Method): Judging<Pile, { values: Plain[]; trial: Omit<Trial, "input"> }> {
  const small = yield* valuesFor(piles(method, 1, SMALL), limits);
  const { recursiveCalls } = yield { ...limits, input: { n: SMALL, method } };
  const ways = recursiveCalls > 20 * SMALL ? memories.map((remember) => ({ remember })) : [{}];
  for (const way of ways) {
    const trial = { ...way, work: SWEEP_WORK };
    const again = yield* valuesFor(piles(method, 1, SMALL), trial);
    if (String(again) !== String(small) || small.length < SMALL) continue;
    const larger = yield* valuesFor(piles(method, SMALL + 1, SWEPT), trial);
    return { values: [...small, ...larger], trial };
  }
  return { values: small, trial: limits };
}

function rightUpTo(swept: number, largest: number): Marking {
  const beyond = largest > swept ? `, and for others up to ${grouped(largest)}` : "";
  return correct(`It is right for every pile up to ${swept}${beyond}.`);
}
