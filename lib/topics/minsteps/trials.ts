import { counted, grouped } from "../../document/wording.js";
import { diagnosed, wrong, type Marking, type Mistake } from "../../marking/marking.js";
import { firstFailure, outputsOf, range, shown } from "../../marking/trials.js";
import { markRoute } from "./check.js";
import { baseCaseOne, faultySolvers } from "./mistakes.js";
import { stepsTable } from "./solve.js";

export type Method = (n: number) => unknown;
export type Call = (n: number) => string;

/** Plain recursion is quick this far. */
export const SMALL = 60;
/** Past 642, where trying thirds first with an `else if` first goes wrong. */
export const LARGE = 700;

/** Small piles, then one that only an array can manage, then all the piles between. */
export function wrongAtSize(
  marker: typeof wrongCount,
  method: Method,
  call: Call,
): Marking | undefined {
  const pile = 2_000;
  const message = `${call(pile)} is too slow. An array needs only ${grouped(pile)} entries here. Are you solving the same pile more than once?`;
  const test = (n: number): undefined => void method(n);
  return (
    marker(method, call, SMALL) ??
    firstFailure({ inputs: [pile], call, test, whenSlow: { message } }) ??
    marker(method, call, LARGE)
  );
}

export function wrongCount(count: Method, call: Call, largest: number): Marking | undefined {
  const steps = stepsTable(largest);
  let failed = 0;
  const failure = firstFailure({
    inputs: range(1, largest),
    call,
    test(n) {
      const given = count(n);
      if (given === steps[n]) return undefined;
      failed = n;
      return wrong(
        `${call(n)} gave ${shown(given)}, but a pile of ${n} needs ${counted(steps[n], "move")}.`,
      );
    },
  });
  return failed ? diagnosed(failure!, mistakeIn(count, largest)) : failure;
}

function mistakeIn(count: Method, largest: number): Mistake | undefined {
  const piles = range(1, largest);
  const theirs = outputsOf(piles, count);
  const steps = stepsTable(largest);
  if (piles.every((n, i) => theirs?.[i] === steps[n] + 1)) return baseCaseOne;
  return faultySolvers.find(({ route }) =>
    piles.every((n, i) => theirs?.[i] === route(BigInt(n))!.length - 1),
  );
}

export function wrongRoute(route: Method, call: Call, largest: number): Marking | undefined {
  return firstFailure({
    inputs: range(1, largest),
    call,
    test(n) {
      const given = route(n);
      const gave = `${call(n)} gave ${shown(given)}.`;
      if (typeof given !== "string" || !/^-?[\d.]+( --> -?[\d.]+)*$/.test(given)) {
        const form = 'It should be text, with " --> " between the piles and nothing at either end.';
        return wrong(`${gave} ${form}`, { mistake: "route-format" });
      }
      const piles = given.split(" --> ").map(Number);
      if (!piles.every(Number.isInteger)) {
        return wrong(`${gave} Divide only when the result is whole.`, { mistake: "illegal-move" });
      }
      const marking = markRoute(BigInt(n), piles.map(BigInt));
      return marking.verdict === "correct"
        ? undefined
        : { ...marking, message: `${gave} ${marking.message}` };
    },
  });
}
