import { grouped } from "../document/wording.js";
import type { CodeExercise } from "../marking/exercise.js";
import { climb, firstFault, range, valuesFor, type Test } from "../marking/judge.js";
import { correct, wrong } from "../marking/marking.js";
import { shown } from "../marking/plain.js";

const LARGEST = 100;
const sum = (n: number): number => (n * (n + 1)) / 2;

const test: Test<number> = (given, { input, call }) =>
  given === sum(input)
    ? undefined
    : wrong(`${call} gave ${shown(given)}, but should give ${sum(input)}.`);

export const warmUp: CodeExercise<number> = {
  title: "Warm-up: sumTo",
  takes: "function",
  drive: (sumTo: (n: number) => unknown, n) => sumTo(n),
  call: (n, name) => `${name}(${n})`,
  *judge() {
    const early = yield* firstFault(range(1, LARGEST), test);
    if (
      early?.verdict === "wrong" &&
      String(yield* valuesFor([1, 2, 3])) === String([0, 1, 2].map(sum))
    ) {
      return {
        ...early,
        message: `${early.message} It looks as if your loop stops before it adds n.`,
      };
    }
    if (early) return early;
    const { fault, largest } = yield* climb([LARGEST, 400, 1_600, 6_400, 25_000], (n) => [n], test);
    return (
      fault ??
      correct(`It is right for every n up to ${LARGEST}, and for others up to ${grouped(largest)}.`)
    );
  },
};
