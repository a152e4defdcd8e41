import { GAP, grouped, shortened } from "../../document/wording.js";
import type { CodeExercise, Exercise, Judging } from "../../marking/exercise.js";
import { climb, firstFault, range, valuesFor, type Test } from "../../marking/judge.js";
import { correct, diagnosed, wrong, type Mistake } from "../../marking/marking.js";
import { shown, type Plain } from "../../marking/plain.js";
import { seededRandom } from "../../measure/random.js";
import { firstWrongPass } from "./compare.js";
import { keysOf } from "./keys.js";
import { faultySorts, ordersOf, passLeftOut, valueLost } from "./mistakes.js";
import { traceRadix, valuesOf } from "./solve.js";

/** Between them, these tie and differ on each digit, and sit at the edges of each length. */
const samples = [1, 2, 11, 12, 21, 9, 10, 0, 100, 112, 1000];
const omissions: Record<string, Mistake> = { "pass-missing": passLeftOut, "value-lost": valueLost };

/** What `drive` gives. */
type Sorted = { orders: Plain; isOneArray: boolean };

const test: Test<number[]> = (sorted, { input, call }) => {
  const { orders, isOneArray } = sorted as Sorted;
  const right = traceRadix(input).passes.map(({ order }) => order);
  if (JSON.stringify(orders) === JSON.stringify(right)) return undefined;
  // Whether 0 has one digit or none is a matter of taste.
  if (JSON.stringify(orders) === "[]" && input.every((value) => value === 0)) return undefined;
  const gave = `${call} gave ${shown(orders)}`;
  const isOrder = (order: Plain): order is number[] =>
    Array.isArray(order) && order.every(Number.isFinite);
  if (!Array.isArray(orders) || !orders.every(isOrder)) {
    return wrong(`${gave}. It should give a list of lists of numbers: the order after each pass.`);
  }
  if (isOneArray) {
    return wrong(
      `${gave}. Two of those passes are one and the same array, so changing one changes both. Save a copy of each order.`,
    );
  }
  const fault = firstWrongPass(keysOf(input), orders);
  if (!fault) return wrong(`${gave}, which has more passes than the longest value has digits.`);
  return {
    ...fault,
    culprit: fault.step! <= orders.length ? orders.slice(0, fault.step) : undefined,
    message: `${gave}, but should give ${shown(right as Plain)}. ${fault.message}`,
  };
};

const radixPasses: CodeExercise<number[]> = {
  title: "Radix sort: radixPasses",
  takes: "function",
  solvers: ["traceRadix", "radixAnswer", "radixSort"],
  tips: [
    (syntax) =>
      syntax.uses("/") &&
      !syntax.uses("floor", "trunc", "parseInt", "~", "|", ">>") &&
      "7 / 2 is 3.5 here. To drop the fraction, write Math.floor(7 / 2).",
  ],
  drive(sort: (values: number[]) => unknown, values) {
    const orders = sort([...values]);
    return { orders, isOneArray: Array.isArray(orders) && new Set(orders).size < orders.length };
  },
  call: (values, name) => `${name}([${shortened(values, 20, GAP).join(", ")}])`,
  *judge() {
    const longer = range(1, 60).map((i) => randomList(3 + Math.ceil(i / 4), i));
    const pairs = samples.flatMap((a) => samples.map((b) => [a, b]));
    // Nine digits, so that a Java int can hold the next power of ten.
    const wide = range(4, 8).map((power) => [10 ** power + 1, 10 ** power, 10 ** power - 1]);
    const early = yield* firstFault(
      [...samples.map((value) => [value]), ...pairs, ...longer, ...wide],
      test,
    );
    if (early?.step)
      return diagnosed(early, (yield* mistakeIn(longer)) ?? omissions[early.code ?? ""]);
    if (early) return early;
    const { fault, largest } = yield* climb(
      [18, 70, 280, 1_100, 4_000, 12_000],
      (size) => [randomList(size, 0)],
      test,
    );
    return fault ?? correct(`Every pass is right, on lists of up to ${grouped(largest)} values.`);
  },
};

export const exercises: Record<string, Exercise> = { "radix-passes": radixPasses };

function randomList(length: number, seed: number): number[] {
  const random = seededRandom(`radix ${seed}`);
  return range(1, length).map(() => random.integer(0, 10 ** random.integer(1, 4)));
}

/** A short list fits many faulty methods, so the method is judged on longer ones. */
function* mistakeIn(lists: number[][]): Judging<number[], Mistake | undefined> {
  const theirs = (yield* valuesFor(lists)) as Sorted[];
  const questions = lists.map((values) => keysOf(values));
  return faultySorts(questions[0]).find((_, method) =>
    questions.every((question, i) => {
      const orders = ordersOf(faultySorts(question)[method], question, question.width);
      return JSON.stringify(orders.map(valuesOf)) === JSON.stringify(theirs[i]?.orders);
    }),
  );
}
