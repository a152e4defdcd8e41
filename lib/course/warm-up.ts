import { correct, wrong } from "../marking/marking.js";
import { nameOf } from "../marking/source.js";
import { firstFailure, range, shown, type Exercise } from "../marking/trials.js";

const LARGEST = 100;

export const warmUp: Exercise = {
  title: "Warm-up: sumTo",
  takes: "function",
  mark(sumTo: (n: number) => unknown) {
    const call = (n: number): string => `${nameOf(sumTo)}(${n})`;
    const sum = (n: number): number => (n * (n + 1)) / 2;
    const failure = firstFailure({
      inputs: range(1, LARGEST),
      call,
      test(n) {
        const given = sumTo(n);
        if (given === sum(n)) return undefined;
        const stopsEarly = given === sum(n - 1) && sumTo(n + 1) === sum(n);
        const hint = stopsEarly ? " It looks as if your loop stops before it adds n." : "";
        return wrong(`${call(n)} gave ${shown(given)}, but should give ${sum(n)}.${hint}`);
      },
    });
    return failure ?? correct(`It is right for every n up to ${LARGEST}.`);
  },
};
