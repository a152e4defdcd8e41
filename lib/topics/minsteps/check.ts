import { counted, listed } from "../../document/wording.js";
import { correct, diagnosed, wrong, type Marking } from "../../marking/marking.js";
import { stepCounter, successors } from "./big-piles.js";
import { baseCaseOne, faultySolvers } from "./mistakes.js";
import { readRoute } from "./read-answer.js";

export function checkRoute(n: bigint, written: string): Marking {
  const { piles, claimed } = readRoute(n, written);
  const marking = markRoute(n, piles);
  const moves = piles.length - 1;
  if (marking.verdict !== "correct" || claimed === undefined || claimed === moves) return marking;
  const message = `The route is a shortest one, but it has ${counted(moves, "move")}, not ${claimed}.`;
  return diagnosed(
    wrong(message, { step: moves + 1 }),
    claimed === moves + 1 ? baseCaseOne : undefined,
  );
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
