import { correct, diagnosed, wrong, type Marking, type Mistake } from "../../marking/marking.js";
import { nameOf } from "../../marking/source.js";
import { firstFailure, outputsOf, range, shown, type Exercise } from "../../marking/trials.js";
import { seededRandom } from "../../measure/random.js";
import { firstWrongPass } from "./compare.js";
import { keysOf } from "./keys.js";
import { faultySorts, ordersOf, passLeftOut, valueLost } from "./mistakes.js";
import { traceRadix, valuesOf } from "./solve.js";

type Sorter = (values: number[]) => unknown;

/** Between them, these tie and differ on each digit, and sit at the edges of each length. */
const samples = [1, 2, 11, 12, 21, 9, 10, 0, 100, 112, 1000];

export const exercises: Record<string, Exercise> = {
  "radix-passes": {
    title: "Radix sort: radixPasses",
    takes: "function",
    slips: [
      (code) =>
        code.includes("/") &&
        !/floor|trunc|parseInt|~~|\|\s*0|>>/.test(code) &&
        "7 / 2 is 3.5 here. To drop the fraction, write Math.floor(7 / 2).",
    ],
    mark(sort: Sorter) {
      const random = seededRandom("radix");
      const longer = range(1, 60).map((i) =>
        range(1, 3 + Math.ceil(i / 4)).map(() => random.integer(0, 10 ** random.integer(1, 4))),
      );
      const pairs = samples.flatMap((a) => samples.map((b) => [a, b]));
      const inputs = [...samples.map((value) => [value]), ...pairs, ...longer];
      const call = (values: number[]): string => `${nameOf(sort)}([${values.join(", ")}])`;
      const failure = firstFailure({
        inputs,
        call,
        test: (values) => wrongPasses(sort, values, call(values)),
      });
      if (!failure) return correct(`Every pass is right, on ${inputs.length} lists.`);
      return failure.step
        ? diagnosed(failure, mistakeIn(sort, longer) ?? omissionIn(failure))
        : failure;
    },
  },
};

function wrongPasses(sort: Sorter, values: number[], call: string): Marking | undefined {
  const given = sort([...values]);
  const right = traceRadix(values).passes.map(({ order }) => order);
  if (JSON.stringify(given) === JSON.stringify(right)) return undefined;
  const gave = `${call} gave ${shown(given)}`;
  const isOrders =
    Array.isArray(given) &&
    given.every((order) => Array.isArray(order) && order.every(Number.isFinite));
  if (!isOrders)
    return wrong(`${gave}. It should give a list of lists of numbers: the order after each pass.`);
  if (new Set(given).size < given.length) {
    return wrong(
      `${gave}. Two of those passes are one and the same array, so changing one changes both. Save a copy of each order.`,
    );
  }
  const written = given.map((order: number[]) => ({ label: "", buckets: [], order }));
  const fault = firstWrongPass(keysOf(values), written);
  if (!fault) return wrong(`${gave}, which has more passes than the longest value has digits.`);
  return wrong(`${gave}, but should give ${shown(right)}. ${fault.message}`, { step: fault.step });
}

function omissionIn({ message }: Marking): Mistake | undefined {
  return message.includes("is missing")
    ? passLeftOut
    : message.includes("has lost")
      ? valueLost
      : undefined;
}

/** A short list fits many faulty methods, so the method is judged on longer ones. */
function mistakeIn(sort: Sorter, lists: number[][]): Mistake | undefined {
  const theirs = outputsOf(lists, (values) => JSON.stringify(sort([...values])));
  const questions = lists.map((values) => keysOf(values));
  return faultySorts(questions[0]).find((_, method) =>
    questions.every((question, i) => {
      const orders = ordersOf(faultySorts(question)[method], question, question.width);
      return JSON.stringify(orders.map(valuesOf)) === theirs?.[i];
    }),
  );
}
