import { counted, grouped } from "../../document/wording.js";
import type { Judging } from "../../marking/exercise.js";
import { climb, firstFault, range, valuesFor, type Test } from "../../marking/judge.js";
import { correct, diagnosed, partlyRight, wrong, type Marking } from "../../marking/marking.js";
import { shown } from "../../marking/plain.js";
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
  // A field may hold the pile, or only count the calls, which would make each one look new.
  for (const remember of ["arguments", "fields"] as const) {
    if (yield* firstFault(piles(method, 1, SMALL), test, { remember })) continue;
    return yield* climb(recursionSizes, (n) => piles(method, n, n), test, { remember });
  }
  return { largest: SMALL };
}

/** Names a faulty method that gives the same counts, on the small piles and on the one that failed. */
function* explained(fault: Marking): Judging<Pile, Marking> {
  if (fault.code !== "count" || fault.run?.outcome.kind !== "value") return fault;
  const { n, method } = fault.run.input as Pile;
  const sizes = [...range(1, SMALL), n];
  const theirs = [...(yield* valuesFor(piles(method, 1, SMALL), limits)), fault.run.outcome.value];
  const gives = (count: (pile: bigint) => number): boolean =>
    sizes.every((size, i) => theirs[i] === count(BigInt(size)));
  if (gives((pile) => stepsFrom(pile) + 1)) return diagnosed(fault, baseCaseOne);
  const known = faultySolvers.find(({ route }) => gives((pile) => route(pile)!.length - 1));
  if (known || n <= SMALL) return diagnosed(fault, known);
  return { ...fault, message: `${fault.message} Is there a fixed size or a limit in your code?` };
}

function rightUpTo(swept: number, largest: number): Marking {
  const beyond = largest > swept ? `, and for others up to ${grouped(largest)}` : "";
  return correct(`It is right for every pile up to ${swept}${beyond}.`);
}
