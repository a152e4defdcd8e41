// Arithmetic as people write it, such as `3k + 4` or `1 + k mod 7`, worked out exactly.
import { Fraction } from "fraction.js";
import { listed, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { plainPowers } from "./count.js";
import { parseFormula, type Term } from "./formula-terms.js";
import { tidy } from "./tidy.js";

export interface Formula {
  /** As it was typed, without any "h(k) =". */
  text: string;
  uses(variable: string): boolean;
  /** Refuses a value that is not whole. */
  at(values: Record<string, number | bigint>): bigint;
}

const LONGEST = 200;
const MOST_DIGITS = 200;

export const operators: Record<string, (a: Fraction, b: Fraction) => Fraction> = {
  add: (a, b) => a.add(b),
  subtract: (a, b) => a.sub(b),
  multiply: (a, b) => a.mul(b),
  divide: (a, b) => a.div(nonZero(b)),
  mod: (a, b) => a.sub(b.mul(a.div(nonZero(b)).floor())),
  pow(a, b) {
    if (b.d !== 1n) throw new InputError("a power must be a whole number.");
    if (Math.log10(Number(a.n > a.d ? a.n : a.d)) * Number(b.n) > MOST_DIGITS)
      throw new InputError(`a power is past the limit of ${MOST_DIGITS} digits.`);
    return (b.s < 0 ? nonZero(a) : a).pow(b);
  },
  unaryMinus: (a) => a.neg(),
  unaryPlus: (a) => a,
  floor: (a) => a.floor(),
};

export function readFormula(typed: string, variables: string[]): Formula {
  if (typed.length > LONGEST)
    throw new InputError(`the formula is past the limit of ${LONGEST} characters.`);
  const text = tidy(typed)
    .replace(/^\s*\w+'?\s*\([\w\s,]*\)\s*=(?!=)/, "")
    .trim();
  const plain = plainPowers(text.toLowerCase())
    .replaceAll("**", "^")
    .replace(/[×·⋅]/g, "*")
    // Otherwise k(k + 3) would be a call.
    .replace(/(?<![a-z])([a-z])\s*\(/g, "$1 * (");
  const only = `Use only ${listed(variables)}, numbers, + - * / ^, mod and floor( ).`;
  const refuse = (cause: string): never => {
    throw new InputError(`${quoted(text)} ${cause}. ${only}`);
  };
  const used = new Set<string>();
  const inspect = ({ name, fn, args = [] }: Term): void => {
    if (name && !variables.includes(name)) refuse(`has ${quoted(name)} in it`);
    if (name) used.add(name);
    if (fn && (!Object.hasOwn(operators, fn) || operators[fn].length !== args.length))
      refuse("is not plain arithmetic");
    args.forEach(inspect);
  };
  const tree = parseFormula(plain) ?? refuse("cannot be read as arithmetic");
  inspect(tree);
  return {
    text,
    uses: (variable) => used.has(variable),
    at(values) {
      const value = valueOf(tree, values);
      if (value.d === 1n) return value.s * value.n;
      const where = listed([...used].map((name) => `${name} = ${values[name]}`));
      throw new InputError(
        `${quoted(text)} is ${value.toFraction()}${where && ` at ${where}`}, which is not whole. To round down, use floor( ).`,
      );
    },
  };
}

function valueOf(term: Term, values: Record<string, number | bigint>): Fraction {
  if (!term.fn) return new Fraction(term.name ? values[term.name] : term.figures!);
  const [a, b] = term.args!.map((one) => valueOf(one, values));
  return operators[term.fn](a, b);
}

function nonZero(value: Fraction): Fraction {
  if (value.n === 0n) throw new InputError("it divides by zero.");
  return value;
}
