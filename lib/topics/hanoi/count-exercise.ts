import { counted, quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { readFormula } from "./formula.js";
import { correct, wrong, type Marking } from "../../marking/marking.js";
import { range } from "../../marking/trials.js";
import { moveCount } from "./sequence.js";

const FORM = 'Put a formula in n between the quotes, such as "n^2 + 1".';
/** `<<` is exact this far. */
const sizes = range(1, 30);

/** Any formula equal to 2ⁿ − 1 is correct, and one that grows like it is partly right. */
export function markCount(typed: string): Marking | Promise<Marking> {
  if (typed.trim() === "") return { verdict: "not-attempted", message: FORM };
  if (/^[a-z\s]*(?:exponential|doubl)[a-z\s.]*$/i.test(typed) && !/\bnot\b/i.test(typed)) {
    return rightGrowth("Now find the exact count.");
  }
  const bound = /^\s*(?:O|Θ|theta)\s*\((.*)\)\s*$/i.exec(typed)?.[1];
  return readFormula(bound ?? typed).then(
    (formula) => markFormula(formula, bound !== undefined),
    (error): Marking => {
      if (!(error instanceof InputError)) throw error;
      return {
        verdict: "unreadable",
        message: `${quoted(typed)} is not a formula: ${error.message}. ${FORM}`,
      };
    },
  );
}

function markFormula(formula: (n: number) => number, isBound: boolean): Marking {
  const n = sizes.find((size) => !(Math.abs(formula(size) - Number(moveCount(size))) < 1e-3));
  if (n === undefined)
    return correct("That equals 2ⁿ − 1: each extra disc doubles the count and adds one.");
  const gives = `With ${counted(n, "disc")} your formula gives ${Number(formula(n).toPrecision(10))}, but the count is ${moveCount(n)}.`;
  const last = sizes.length;
  if (!(Math.abs(formula(last) / formula(last - 1) - 2) < 0.01)) {
    return wrong(`${gives} Compare each count in the table with the one before.`);
  }
  if (isBound) return rightGrowth("Now find the exact count.");
  const isPower = sizes.every((size) => formula(size) === 2 ** size);
  return { ...rightGrowth(gives), mistake: isPower ? "count-off-by-one" : undefined };
}

function rightGrowth(next: string): Marking {
  return wrong(`The growth is right: it is exponential, and doubles with each disc. ${next}`, {
    partial: true,
  });
}
