import type { CodeExercise, Exercise, Judging } from "../../marking/exercise.js";
import { firstFault, valuesFor } from "../../marking/judge.js";
import { correct, diagnosed, wrong, type Marking } from "../../marking/marking.js";
import { shown } from "../../marking/plain.js";
import type { Tip } from "../../marking/tips.js";
import { judgeArray, judgeRecursion, methods, piles, SMALL, testRoute } from "./judge.js";
import type { Method, Pile } from "./judge.js";

const solvers = ["MinSteps", "minStepsAnswer"];

const tips: Tip[] = [
  (syntax) =>
    syntax.uses("/") &&
    !syntax.uses("%", "isInteger") &&
    "A pile may be divided only when the result is whole. Test that first, as in n % 2 === 0.",
];

const wholeClass: CodeExercise<Pile> = {
  title: "Minimum steps: the class",
  takes: "class",
  solvers,
  tips,
  drive(Piles: new (n: number) => Record<Method, () => unknown>, { n, method, after }) {
    const pile = new Piles(n);
    if (after) pile[after]();
    return pile[method]();
  },
  call: ({ n, method, after }, name) =>
    after
      ? `On one new ${name}(${n}), ${method}() after ${after}()`
      : `new ${name}(${n}).${method}()`,
  *judge() {
    let notes = "";
    let brokenRule: Marking | undefined;
    for (const method of methods) {
      const marking = yield* judgeMethod(method);
      if (marking.partial) brokenRule ??= { ...marking, message: `${method}: ${marking.message}` };
      else if (marking.verdict !== "correct") return yield* withCause(marking);
      else notes = `${method}: ${marking.message}`;
    }
    const right = correct(`All three methods are right, in any order. ${notes}`);
    return (yield* dependsOnOrder()) ?? brokenRule ?? right;
  },
};

export const exercises: Record<string, Exercise> = {
  "minsteps-recursive": oneMethod("recSolution"),
  "minsteps-dp": oneMethod("dpSolution"),
  "minsteps-moves": oneMethod("getMoves"),
  "minsteps-class": wholeClass,
};

function oneMethod(method: Method): CodeExercise<Pile> {
  return {
    title: `Minimum steps: ${method}`,
    takes: "function",
    solvers,
    tips,
    drive: (solve: (n: number) => unknown, { n }) => solve(n),
    call: ({ n }, name) => `${name}(${n})`,
    judge: () => judgeMethod(method),
  };
}

/** One method, marked on a class that has all three. */
export function methodOfClass(method: Method): CodeExercise<Pile> {
  return {
    ...wholeClass,
    title: oneMethod(method).title,
    *judge() {
      return yield* withCause(yield* judgeMethod(method));
    },
  };
}

function judgeMethod(method: Method): Judging<Pile, Marking> {
  return method === "recSolution" ? judgeRecursion() : judgeArray(method);
}

function* withCause(fault: Marking): Judging<Pile, Marking> {
  const { n = Infinity, method } = (fault.run?.input ?? {}) as Partial<Pile>;
  if (fault.verdict !== "wrong" || method !== "getMoves" || n > SMALL) return fault;
  if (yield* firstFault(piles(method, 1, SMALL, "dpSolution"), testRoute)) return fault;
  const advice =
    "It is right once dpSolution has run, so getMoves must see that the array is filled.";
  return diagnosed(fault, { name: "array-not-filled", advice });
}

function* dependsOnOrder(): Judging<Pile> {
  const n = 10;
  const [count] = yield* valuesFor(piles("dpSolution", n, n));
  const pairs = methods.flatMap((after) => methods.flatMap((method) => piles(method, n, n, after)));
  return yield* firstFault(pairs, (given, run) => {
    const { method, after } = run.input;
    if (method === "getMoves" ? !testRoute(given, run) : given === count) return undefined;
    return wrong(
      `${run.call} gave ${shown(given)}, though it is right when called first. Does ${after} change a field?`,
    );
  });
}
