import { GAP, grouped, shortened } from "../../document/wording.js";
import type { CodeExercise, Exercise } from "../../marking/exercise.js";
import { climb, firstFault, range, valuesFor, type Test } from "../../marking/judge.js";
import { correct, diagnosed, wrong, type Mistake } from "../../marking/marking.js";
import { shown } from "../../marking/plain.js";
import { seededRandom } from "../../measure/random.js";
import { buriedValue, onlyFullReversal } from "./mistakes.js";
import { drawOperations } from "./picture.js";
import { tracePops } from "./solve.js";

const SWEPT = 6;
const MOST_DRAWN = 12;
const sizes = [SWEPT, 8, 10, 12, 24, 80, 300, 1_100, 4_000, 12_000];

const faultyTests: [Mistake, (printout: number[]) => boolean][] = [
  [onlyFullReversal, (printout) => printout.every((value, i) => value === printout.length - 1 - i)],
  [buriedValue, () => true],
];

const test: Test<number[]> = (given, { input, call }) => {
  const trace = tracePops(input);
  if (given === trace.possible) return undefined;
  const { blocked } = trace;
  const reason = blocked
    ? `when ${blocked.wanted} is wanted, ${blocked.top} lies on it`
    : "a stack can print it";
  const evidence = input.length <= MOST_DRAWN ? [drawOperations(trace)] : [];
  const message = `${call} gave ${shown(given)}, but should give ${trace.possible}: ${reason}.`;
  return wrong(message, { code: "misjudged", evidence });
};

const isPossible: CodeExercise<number[]> = {
  title: "Stack sequences: isPossible",
  takes: "function",
  solvers: ["tracePops", "stackAnswer"],
  drive: (decide: (printout: number[]) => unknown, printout) => decide([...printout]),
  call: (printout, name) => `${name}([${shortened(printout, 2 * MOST_DRAWN, GAP).join(", ")}])`,
  *judge() {
    const inputs = range(1, SWEPT).flatMap(ordersOf);
    const early = yield* firstFault(inputs, test);
    if (early) {
      const theirs = early.code === "misjudged" ? yield* valuesFor(inputs) : [];
      const known = faultyTests.find(([, fits]) =>
        inputs.every((input, i) => fits(input) === theirs[i]),
      );
      return diagnosed(early, known?.[0]);
    }
    const { fault, largest } = yield* climb(sizes, longOrders, test);
    return (
      fault ??
      correct(
        `It is right for every order of up to ${SWEPT} values, and for others of up to ${grouped(largest)}.`,
      )
    );
  },
};

export const exercises: Record<string, Exercise> = { "stack-possible": isPossible };

function ordersOf(n: number): number[][] {
  if (n === 0) return [[]];
  return ordersOf(n - 1).flatMap((order) =>
    range(0, n - 1).map((gap) => order.toSpliced(n - 1 - gap, 0, n - 1)),
  );
}

/** The deepest stack, the shallowest and a mixed one. Each also comes with a late swap. */
function longOrders(n: number): number[][] {
  const random = seededRandom(`orders ${n}`);
  const [waiting, mixed]: number[][] = [[], []];
  for (const value of range(0, n - 1)) {
    waiting.push(value);
    while (waiting.length > 0 && random.integer(0, 2) === 0) mixed.push(waiting.pop()!);
  }
  return [
    ...[range(0, n - 1).reverse(), [...mixed, ...waiting.reverse()]].flatMap((order) => [
      order,
      [...order.slice(0, -2), ...order.slice(-2).reverse()],
    ]),
    range(0, n - 1),
    [...range(0, n - 4), n - 1, n - 3, n - 2],
  ];
}
