import { Fraction } from "fraction.js";
import { counted, spaced } from "../../document/wording.js";
import { InputError, naming } from "../../errors.js";
import { operators } from "../../input/formula.js";
import type { Algorithm, Move, Rules } from "../../trace/algorithm.js";
import { realText } from "../../trace/shapes/reals.js";
import { badToken, drawStack, MOST_TOKENS, precedence, tokensIn } from "./expression.js";

/** Takes an operator's left and right operands off the stack. */
type Operands = (stack: Fraction[]) => Fraction[];

const topTwo: Operands = (stack) => stack.splice(-2);
const names: Record<string, string> = { "+": "add", "-": "subtract", "*": "multiply", "^": "pow" };
const textOf = (value: Fraction | number): string => realText(value.valueOf());

function apply(operator: string, a: Fraction, b: Fraction, { divide }: Rules): Fraction {
  if (operator in names) return operators[names[operator]](a, b);
  const quotient = operators.divide(a, b);
  if (operator === "%") return a.mod(b);
  return divide === "whole" ? quotient.sub(quotient.mod(1)) : quotient;
}

function take(token: string, stack: Fraction[], rules: Rules, operands = topTwo): Move<number[]> {
  let why = `Push ${token}.`;
  if (precedence.has(token)) {
    const [a, b] = operands(stack);
    stack.push(apply(token, a, b, rules));
    const [left, right, result] = [a, b, stack.at(-1)!].map(textOf);
    why = `Pop ${right}, then ${left}. Push ${left} ${token} ${right} = ${result}.`;
  } else stack.push(new Fraction(token));
  const size = stack.at(-1)!.abs();
  if (size.gt(1e15) || (size.n > 0n && size.lt("0.000001")))
    throw new InputError("the value is past the limit. Sizes go from 0.000001 to 10^15.");
  return { state: stack.map((value) => value.valueOf()), why };
}

/** Another rule, or a slip, may lead to a division by zero. The trace then stops. */
function* evaluate(
  tokens: string[],
  rules: Rules,
  stack: Fraction[] = [],
  operands = topTwo,
): Iterable<Move<number[]>> {
  try {
    for (const token of tokens) yield take(token, stack, rules, operands);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

function readPostfix(text: string, rules: Rules, notes: string[]): string[] {
  const isPacked = /^\d\d[^\s,.]*[^\d\s]$/.test(text.trim());
  if (isPacked) notes.push("There are no spaces, so each digit was read as a number by itself.");
  const tokens = tokensIn(
    text,
    isPacked ? String.raw`\d` : String.raw`(?:(?<![^\s,])-(?=\d))?[\p{L}\d.]+`,
  );
  const stack: Fraction[] = [];
  for (const [at, token] of tokens.entries()) {
    if (!precedence.has(token) && !/^-?\d{1,30}(?:\.\d{1,15})?$/.test(token))
      throw badToken(tokens, at, "is not a number or one of + - * / % ^");
    if (precedence.has(token) && stack.length < 2)
      throw badToken(tokens, at, `needs two operands, but the stack holds ${stack.length}`);
    naming(`At token ${at + 1}`, () => take(token, stack, rules));
  }
  if (stack.length === 1) return tokens;
  throw new InputError(
    `${stack.length} values are left on the stack, so the expression lacks ${counted(stack.length - 1, "operator")}.`,
  );
}

export const evalPostfix: Algorithm<string[], number[]> = {
  name: "eval-postfix",
  title: "Postfix evaluation",
  input: {
    name: "expression",
    description: `a postfix expression of up to ${MOST_TOKENS} tokens`,
    example: '"8 2 - 3 4 + *"',
  },
  conventions: {
    divide: {
      about: "what / does",
      choices: {
        real: "Division keeps the fraction, so 7 / 2 is 3.5.",
        whole: "Division drops the fraction, as Java's does, so 7 / 2 is 3.",
      },
    },
  },
  read: readPostfix,
  pose: (tokens) => ({
    unit: "Token",
    keys: [],
    subjects: tokens.map((token) => [token]),
    given: `Evaluate the postfix expression ${spaced(tokens, MOST_TOKENS)}.`,
    task: "Show the stack after each token, bottom first.",
    start: [],
    column: { shape: "row", labels: ["stack"], isNumeric: true, isReal: true },
  }),
  run: (tokens, rules) => evaluate(tokens, rules),
  next({ state }, step, tokens, rules) {
    // A fraction may have been rounded, so only whole numbers are carried on from.
    const token = tokens[step - 1];
    if (!state.every(Number.isSafeInteger) || (precedence.has(token) && state.length < 2))
      return [];
    return [
      ...evaluate(
        [token],
        rules,
        state.map((value) => new Fraction(value)),
      ),
    ];
  },
  draw: ({ state }, before) => drawStack(state.map(textOf), before?.state.map(textOf)),
  mistakes: {
    "operands-backwards": {
      label: "Taking the operands backwards",
      heading: "Common mistakes",
      say: "It looks as if you took the operands backwards. The first value popped is the right-hand one, so 8 2 - is 8 - 2.",
      run: (tokens, rules) => evaluate(tokens, rules, [], (stack) => topTwo(stack).reverse()),
    },
    "from-the-bottom": {
      label: "Taking operands from the bottom",
      heading: "Common mistakes",
      say: "It looks as if you used the two oldest values. An operator takes the two on top of the stack.",
      run: (tokens, rules) => evaluate(tokens, rules, [], (stack) => stack.splice(0, 2)),
    },
    "top-first": {
      label: "Writing the stack top first",
      heading: "Common mistakes",
      say: "It looks as if you wrote the stack top first. Write it from the bottom, so that the top is on the right.",
      *run(tokens, rules) {
        for (const { state } of evaluate(tokens, rules)) yield { state: state.reverse() };
      },
    },
  },
  example(random) {
    const [a, b, c, d] = random.shuffled([2, 3, 4, 5, 6, 7, 8, 9]);
    const input = random.pick([
      `${a} ${b + c} ${c} - * ${d} + 2 /`,
      `${a * b} ${c} ${d} * 2 / - ${b} +`,
      `${a} ${b} ${c} + ${d} * - 4 /`,
    ]);
    return { input, options: { divide: random.pick(["real", "whole"]) } };
  },
};
