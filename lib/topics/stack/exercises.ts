import { correct, diagnosed, wrong, type Mistake } from "../../marking/marking.js";
import { nameOf } from "../../marking/source.js";
import { firstFailure, outputsOf, range, shown, type Exercise } from "../../marking/trials.js";
import { buriedValue, onlyFullReversal } from "./mistakes.js";
import { drawOperations } from "./picture.js";
import { tracePops } from "./solve.js";

const LARGEST = 6;

const faultyTests: [Mistake, (printout: number[]) => boolean][] = [
  [onlyFullReversal, (printout) => printout.every((value, i) => value === printout.length - 1 - i)],
  [buriedValue, () => true],
];

export const exercises: Record<string, Exercise> = {
  "stack-possible": {
    title: "Stack sequences: isPossible",
    takes: "function",
    mark(isPossible: (printout: number[]) => unknown) {
      const inputs = range(1, LARGEST).flatMap(ordersOf);
      const call = (printout: number[]): string =>
        `${nameOf(isPossible)}([${printout.join(", ")}])`;
      let isMisjudged = false;
      const failure = firstFailure({
        inputs,
        call,
        test(printout) {
          const [given, trace] = [isPossible([...printout]), tracePops(printout)];
          if (given === trace.possible) return undefined;
          isMisjudged = true;
          const { blocked } = trace;
          const reason = blocked
            ? `when ${blocked.wanted} is wanted, ${blocked.top} lies on it`
            : "these operations print it";
          const message = `${call(printout)} gave ${shown(given)}, but should give ${trace.possible}: ${reason}.`;
          return wrong(message, { evidence: [drawOperations(trace)] });
        },
      });
      if (!failure) return correct(`It is right for every order of up to ${LARGEST} values.`);
      const theirs = isMisjudged ? outputsOf(inputs, (printout) => isPossible([...printout])) : [];
      const fault = faultyTests.find(([, test]) =>
        inputs.every((printout, i) => test(printout) === theirs?.[i]),
      );
      return diagnosed(failure, fault?.[0]);
    },
  },
};

function ordersOf(n: number): number[][] {
  if (n === 0) return [[]];
  return ordersOf(n - 1).flatMap((order) =>
    range(0, n - 1).map((gap) => order.toSpliced(n - 1 - gap, 0, n - 1)),
  );
}
