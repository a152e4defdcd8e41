import { counted, quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { readFormula } from "./formula.js";
import { correct, partlyRight, wrong, type Marking } from "../../marking/marking.js";
import { range } from "../../marking/judge.js";
import { moveCount } from "./sequence.js";

const FORM = 'Put a formula in n between the quotes, such as "n^2 + 1".';
const GROWTH = "The growth is right: it is exponential, and doubles with each disc.";
const rightGrowth = correct(`${GROWTH} Can you find the exact count too?`);
/** `<<` is exact this far. */
const sizes = range(1, 30);

/** All that may stand before a formula. Anything else before an equals sign is left out of a draft. */
const NAME = /^[\s$]*(?:(?:total |number of )*[a-z_]+(?: ?[({]\w+[)}])?\s*=)?\s*$/i;
/** The whole answer must be in these words, so nothing is skipped that could take it back. */
const SAYS_EXPONENTIAL =
  /^(?:(?:it'?s?|the|number|of|moves|count|growth|grows|increases|is|roughly|about) )*(?:exponential(?:ly)?|doubl(?:es?|ing))(?: (?:growth|time|in|n|with|for|each|every|extra|added|new|dis[ck]))*\.?$/i;

/** The handout asks most for the kind of growth. A formula must be exact, or is partly right. */
export function markCount(typed: string): Marking | Promise<Marking> {
  if (typed.trim() === "") return { verdict: "not-attempted", message: FORM };
  if (SAYS_EXPONENTIAL.test(typed.trim().replace(/\s+/g, " "))) return rightGrowth;
  const start = typed.indexOf("=") + 1;
  const text = typed.slice(start).trim();
  const guess = NAME.test(typed.slice(0, start)) ? {} : { exact: false, draft: text };
  const bound = /^(?:O|Θ|theta)\s*\((.*)\)$/i.exec(text)?.[1];
  return readFormula(bound ?? text).then(
    (formula) => ({ ...markFormula(formula, bound !== undefined), ...guess }),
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
    return wrong(`${gives} Count a few small cases, and compare each with the one before.`);
  }
  if (isBound) return rightGrowth;
  const isPower = sizes.every((size) => formula(size) === 2 ** size);
  return partlyRight(`${GROWTH} ${gives}`, isPower ? "count-off-by-one" : undefined);
}
