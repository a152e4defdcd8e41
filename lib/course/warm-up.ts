import { grouped } from "../document/wording.js";
import type { CodeExercise } from "../marking/exercise.js";
import { climb, range, type Test } from "../marking/judge.js";
import { correct, wrong } from "../marking/marking.js";
import { shown } from "../marking/plain.js";
import { examine, type Definition } from "./defined/examine.js";
import { callingThrough, exerciseFrom, type Call, type ExerciseData } from "./defined/exercise.js";

const SWEPT = 100;
const sum = (n: number): number => (n * (n + 1)) / 2;

const definition = {
  id: "warm-up",
  title: "Warm-up: sumTo",
  inputs: range(1, SWEPT).map((n) => [n]),
  solution: sum,
  mistakes: {
    "stops-before-n": {
      like: (n: number) => sum(n - 1),
      say: "It looks as if your loop stops before it adds n.",
    },
  },
} satisfies Definition;

let data: ExerciseData | undefined;

const test: Test<Call> = (given, { input, call }) => {
  const right = sum(input.args[0] as number);
  if (given !== right) return wrong(`${call} gave ${shown(given)}, but should give ${right}.`);
};

/** An exercise as a teacher would define it. It goes on to sizes that a recursion need not reach. */
export const warmUp: CodeExercise<Call> = {
  ...callingThrough(),
  title: definition.title,
  *judge() {
    const early = yield* exerciseFrom((data ??= examine(definition))).judge();
    if (early.verdict !== "correct") return early;
    const sizes = [SWEPT, 400, 1_600, 6_400, 25_000];
    const { fault, largest } = yield* climb(sizes, (n): Call[] => [{ args: [n] }], test);
    return (
      fault ??
      correct(`It is right for every n up to ${SWEPT}, and for others up to ${grouped(largest)}.`)
    );
  },
};
