import { counted, listed, spaced } from "../../document/wording.js";
import { nothingIn, readSentences } from "../../prose/reader/sentences.js";
import { Unreadable } from "../../input/lines.js";
import {
  accounted,
  FALSE_STATEMENT,
  falseTotal,
  markSteps,
} from "../../marking/written/accounted.js";
import { correct, diagnosed, earliest, wrong, type Marking } from "../../marking/marking.js";
import { stepCounter, successors } from "./big-piles.js";
import { routeGrammar } from "./grammar.js";
import { baseCaseOne, faultySolvers } from "./mistakes.js";
import { after, readRoutes, withTotals, type WrittenRoute } from "./read-answer.js";

export function checkRoute(n: bigint, written: string): Marking {
  return accounted((account) => {
    const said = withTotals(n, readSentences(written, routeGrammar(n, written), account));
    const stepsFrom = stepCounter();
    const steps = said.filter((item) => item.kind === "pile" || item.kind === "move");
    const marking = markSteps(
      steps,
      () => true,
      account,
      (kept, account) => {
        const told = kept.length > 0 ? readRoutes(n, kept) : [];
        const routes = told.filter(({ piles }) => piles.length > 1);
        if (
          n === 1n &&
          routes.length === 0 &&
          (told[0]?.piles[0] === n || said.some(({ kind }) => kind === "total"))
        )
          return markRoute(n, [n]);
        if (routes.length === 0) throw nothingIn(written, "it is not a route", account);
        for (const { piles } of told) {
          if (piles.length !== 1 || piles[0] === n || piles[0] === 1n) continue;
          const { line } = kept.find(
            (item) => item.kind === "pile" && item.size === piles[0],
          )!.sentence;
          // A number apart from the route may be meant as its length.
          const moves = stepsFrom(n);
          if (piles[0] !== BigInt(moves) && piles[0] <= 2 * moves + 2)
            throw new Unreadable(line, `is ${piles[0]} the number of moves?`);
          account.setAside(line, String(piles[0]));
        }
        const risen = new Set(
          routes.flatMap(({ piles }) => piles.filter((pile, i) => pile > piles[i - 1])),
        );
        // No learner's pile grows, so a number that does was meant as something else.
        const rise = kept.find((item) => item.kind === "pile" && risen.has(item.size));
        if (rise)
          account.doubt ??= new Unreadable(
            rise.sentence.line,
            "is every number in it a pile of the route?",
          );
        for (const { piles } of routes) account.read.push(`Route: ${spaced(piles)}`);
        return earliest(routes.map((route) => markWrittenRoute(n, route)));
      },
    );
    if (marking.verdict !== "correct") return marking;
    const moves = stepsFrom(n);
    for (const entry of said) {
      if (
        entry.kind !== "entry" ||
        entry.size < 1n ||
        entry.size > n ||
        BigInt(stepsFrom(entry.size)) === entry.steps
      )
        continue;
      const message = `The route is a shortest one, but a pile of ${entry.size} takes ${counted(stepsFrom(entry.size), "move")}, not ${entry.steps}.`;
      return wrong(message, { step: moves + 1, code: FALSE_STATEMENT });
    }
    const total = falseTotal(said, { move: [moves] }, moves + 1, account);
    if (!total) return marking;
    const message = `The route is a shortest one, but it has ${counted(moves, "move")}, not ${total.claimed}.`;
    return diagnosed(
      { ...total, message },
      total.claimed === BigInt(moves + 1) ? baseCaseOne : undefined,
    );
  });
}

function markWrittenRoute(n: bigint, { piles, moves, leap }: WrittenRoute): Marking {
  const faults = moves.map((move, i) => {
    if (!move || after(piles[i], move) === piles[i + 1]) return undefined;
    const sum = `${piles[i]} ${move.divides ? "÷" : "−"} ${move.by}`;
    return wrong(`Move ${i + 1} has ${sum} giving ${piles[i + 1]}, which it does not.`, {
      step: i + 1,
      code: FALSE_STATEMENT,
    });
  });
  const gap = leap
    ? wrong(`Move ${leap} starts from ${piles[leap]}, but the pile is ${piles[leap - 1]}.`, {
        step: leap,
      })
    : undefined;
  return earliest([gap, markRoute(n, piles), ...faults]);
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
