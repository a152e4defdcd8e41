import { correct, diagnosed, wrong, type Marking } from "../../marking/marking.js";
import type { Slip } from "../../marking/slips.js";
import { callsIn, callsItself, nameOf, withCallsTo } from "../../marking/source.js";
import { firstFailure, outputsOf, range, shown, type Exercise } from "../../marking/trials.js";
import { LARGE, SMALL, wrongAtSize, wrongCount, wrongRoute } from "./trials.js";
import type { Call, Method } from "./trials.js";

type Piles = new (n: number) => Record<(typeof methods)[number], () => unknown>;

const methods = ["recSolution", "dpSolution", "getMoves"] as const;

const slips: Slip[] = [
  (code) =>
    /\/\s*[23]/.test(code) &&
    !/%|isInteger/.test(code) &&
    "A pile may be divided only when the result is whole. Test that first, as in n % 2 === 0.",
];

export const exercises: Record<string, Exercise> = {
  "minsteps-recursive": {
    title: "Minimum steps: recSolution",
    takes: "function",
    slips,
    mark(count: Method) {
      const call = callOf(count);
      const failure = wrongCount(count, call, SMALL) ?? notRecursive(count);
      if (failure) return failure;
      const remembering = memoised(count);
      const largest = remembering ? LARGE : SMALL;
      return (remembering && wrongCount(remembering, call, LARGE)) ?? rightUpTo(largest);
    },
  },
  "minsteps-dp": {
    title: "Minimum steps: dpSolution",
    takes: "function",
    slips,
    mark: (count: Method) => wrongAtSize(wrongCount, count, callOf(count)) ?? rightUpTo(LARGE),
  },
  "minsteps-moves": {
    title: "Minimum steps: getMoves",
    takes: "function",
    slips,
    mark: (route: Method) => wrongAtSize(wrongRoute, route, callOf(route)) ?? rightUpTo(LARGE),
  },
  "minsteps-class": {
    title: "Minimum steps: the class",
    takes: "class",
    slips,
    mark(Piles: Piles) {
      const [recursive, dp, moves] = methods.map((method): [Method, Call] => [
        (n) => new Piles(n)[method](),
        (n) => `new ${nameOf(Piles)}(${n}).${method}()`,
      ]);
      return (
        wrongCount(...recursive, SMALL) ??
        wrongAtSize(wrongCount, ...dp) ??
        withCause(wrongAtSize(wrongRoute, ...moves), Piles) ??
        dependsOnOrder(Piles) ??
        correct("All three methods are right, in any order.")
      );
    },
  },
};

function callOf(method: Method): Call {
  return (n) => `${nameOf(method)}(${n})`;
}

function rightUpTo(largest: number): Marking {
  return correct(`It is right for every pile up to ${largest}.`);
}

function notRecursive(count: Method): Marking | undefined {
  if (callsIn(count).some((name) => !/^(?:min|floor|push|fill|Array)$/.test(name)))
    return undefined;
  return wrong("The counts are right, but this part asks for a function that calls itself.", {
    partial: true,
  });
}

/** Their own recursion with a memo, which lets us try piles that it would take hours over. */
function memoised(count: Method): Method | undefined {
  const known = new Map<number, unknown>();
  const remembering: Method = (n) => known.get(n) ?? known.set(n, copy!(n)).get(n);
  const copy = withCallsTo(count, remembering);
  const piles = range(1, SMALL);
  const isFaithful =
    copy && String(outputsOf(piles, remembering)) === String(outputsOf(piles, count));
  return isFaithful && callsItself(count) ? remembering : undefined;
}

function withCause(failure: Marking | undefined, Piles: Piles): Marking | undefined {
  const routeAfterDp: Method = (n) => {
    const pile = new Piles(n);
    pile.dpSolution();
    return pile.getMoves();
  };
  if (failure?.verdict !== "wrong" || wrongRoute(routeAfterDp, String, SMALL)) return failure;
  if (!wrongRoute((n) => new Piles(n).getMoves(), String, SMALL)) return failure;
  const advice =
    "It is right once dpSolution has run, so getMoves must see that the array is filled.";
  return diagnosed(failure, { name: "array-not-filled", advice });
}

function dependsOnOrder(Piles: Piles): Marking | undefined {
  const n = 10;
  const pairs = methods.flatMap((first) => methods.map((second) => [first, second]));
  const call = ([first, second]: (typeof methods)[number][]): string =>
    `On one new ${nameOf(Piles)}(${n}), ${second}() after ${first}()`;
  return firstFailure({
    inputs: pairs,
    call,
    test([first, second]) {
      const [alone, used] = [new Piles(n)[second](), new Piles(n)];
      used[first]();
      const given = used[second]();
      if (given === alone) return undefined;
      return wrong(
        `${call([first, second])} gave ${shown(given)}, not ${shown(alone)}. Does ${first} change a field?`,
      );
    },
  });
}
