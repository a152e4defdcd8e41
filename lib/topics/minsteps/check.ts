import { counted, listed, spaced } from "../../document/wording.js";
import { correct, diagnosed, earliest, wrong, type Marking } from "../../marking/marking.js";
import { miscount } from "../../trace/totals.js";
import { stepCounter, successors } from "./big-piles.js";
import { baseCaseOne, faultySolvers } from "./mistakes.js";
import { parseRoutes, type Move, type WrittenRoutes, type WrittenStep } from "./parse.js";

export function checkRoute(n: bigint, written: string): Marking {
  const theirs = parseRoutes(n, written);
  const marking = earliest(theirs.routes.map((steps) => markSteps(n, steps)));
  const read = [
    ...theirs.routes.map((steps) => `Route: ${spaced(pilesOf(n, steps))}`),
    ...theirs.totals.map(({ count }) => `Total: ${counted(count, "move")}`),
  ];
  return { ...((marking.verdict === "correct" && falseCount(n, theirs)) || marking), read };
}

/** A move that cannot be made leaves the pile as it was. */
export function pilesOf(n: bigint, steps: WrittenStep[]): bigint[] {
  const piles = [steps[0]?.from ?? n];
  for (const { move, to } of steps) piles.push(to ?? after(piles.at(-1)!, move!) ?? piles.at(-1)!);
  return piles;
}

export function after(pile: bigint, { divides, by }: Move): bigint | undefined {
  if (!divides) return pile - by;
  return by > 0n && pile % by === 0n ? pile / by : undefined;
}

function markSteps(n: bigint, steps: WrittenStep[]): Marking {
  const piles = pilesOf(n, steps);
  const faultIn = ({ from, move }: WrittenStep, i: number): string | undefined => {
    if (from !== undefined && from !== piles[i])
      return `starts from ${from}, but the pile is ${piles[i]}`;
    if (!move) return undefined;
    const sum = `${piles[i]} ${move.divides ? "÷" : "−"} ${move.by}`;
    if (after(piles[i], move) !== piles[i + 1])
      return `has ${sum} giving ${piles[i + 1]}, which it does not`;
    if (!move.divides && move.by !== 1n) return `has ${sum}, but a move subtracts only 1`;
  };
  const faults = steps.map(faultIn);
  const at = faults.findIndex(Boolean);
  const route = markRoute(n, piles);
  if (at < 0) return route;
  const fault = wrong(`Move ${at + 1} ${faults[at]}.`, { step: at + 1 });
  const isLeap = (steps[at].from ?? piles[at]) !== piles[at];
  return earliest(isLeap ? [fault, route] : [route, fault]);
}

function falseCount(n: bigint, { entries, totals }: WrittenRoutes): Marking | undefined {
  const stepsFrom = stepCounter();
  const moves = stepsFrom(n);
  const lead = "The route is a shortest one, but";
  for (const { size, steps } of entries) {
    if (size < 1n || BigInt(stepsFrom(size)) === steps) continue;
    const message = `${lead} a pile of ${size} takes ${counted(stepsFrom(size), "move")}, not ${steps}.`;
    return wrong(message, { step: moves + 1 });
  }
  const total = miscount(totals, BigInt(moves), moves + 1);
  if (!total) return undefined;
  const message = `${lead} it has ${counted(moves, "move")}, not ${total.claimed}.`;
  const countsPiles = total.claimed === BigInt(moves + 1);
  return diagnosed(wrong(message, { step: moves + 1 }), countsPiles ? baseCaseOne : undefined);
}

/** Any shortest route is correct. The first wrong move is one that none of them makes. */
export function markRoute(n: bigint, piles: bigint[]): Marking {
  if (piles[0] !== n) return wrong(`The route must start at ${n}, not ${piles[0]}.`, { step: 1 });
  const stepsFrom = stepCounter();
  const isLegal = (pile: bigint, i: number): boolean =>
    i === 0 || successors(piles[i - 1]).includes(pile);
  for (let step = 1; step < piles.length; step++) {
    const [from, to] = [piles[step - 1], piles[step]];
    if (!isLegal(to, step)) return illegal(step, from, to);
    if (stepsFrom(to) === stepsFrom(from) - 1) continue;
    const illegalStep = piles.findIndex((pile, i) => !isLegal(pile, i));
    const later = illegalStep > 0 ? ` Later, move ${illegalStep} is illegal.` : "";
    const message =
      illegalStep < 0 && piles.at(-1) === 1n
        ? `Your route is legal, but it takes ${piles.length - 1} moves and there is a shorter one. ` +
          `No shortest route makes move ${step}, from ${from} to ${to}.`
        : `Move ${step}, from ${from} to ${to}, is legal, but no shortest route makes it.${later}`;
    const method = faultySolvers.find(({ route }) => String(route(n)) === String(piles));
    return diagnosed(wrong(message, { step }), method);
  }
  const last = piles[piles.length - 1];
  if (last === 1n) return correct(`No route is shorter than ${counted(piles.length - 1, "move")}.`);
  return wrong(`So far so good, but the route stops at ${last}. Carry on down to 1.`, {
    step: piles.length,
  });
}

function illegal(step: number, from: bigint, to: bigint): Marking {
  if (from === 1n) {
    const message = `Move ${step} goes on from 1 to ${to}. The route ends when one token is left.`;
    return wrong(message, { step, mistake: "past-one" });
  }
  const move = from === to ? `from ${from}` : `from ${from} to ${to}`;
  const allowed = listed([...new Set(successors(from))], "or");
  return wrong(`Move ${step}, ${move}, is illegal. A pile of ${from} can only become ${allowed}.`, {
    step,
    mistake: "illegal-move",
  });
}
