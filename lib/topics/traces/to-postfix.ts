import { listed, spaced } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import type { Algorithm, Move } from "../../trace/algorithm.js";
import { aliases, badToken, drawStack, MOST_TOKENS } from "./expression.js";
import { OPERAND, precedence, tokensIn } from "./expression.js";

/** Does the operator on top of the stack go out before the new one goes on? */
type Pops = (top: string, token: string) => boolean;

const rank = (operator: string): number => precedence.get(operator)!;
const goesFirst: Pops = (top, token) => rank(top) >= rank(token) && token !== "^";

/** Takes one token. With none left, it empties the stack. */
function take(token: string | undefined, output: string[], stack: string[], pops: Pops): string {
  if (token && OPERAND.test(token)) {
    output.push(token);
    return `${token} is an operand, so it goes to the output.`;
  }
  const popped: string[] = [];
  const mustPop = (top: string): boolean => !token || token === ")" || pops(top, token);
  while (token !== "(" && stack.length > 0 && stack.at(-1) !== "(" && mustPop(stack.at(-1)!))
    popped.push(stack.pop()!);
  output.push(...popped);
  const pop = popped.length > 0 ? `Pop ${listed(popped)} to the output.` : "Nothing is popped.";
  if (!token) return `The input is over. ${pop}`;
  if (token === ")") return `${pop} Drop the ${stack.pop()} that this ) closes.`;
  stack.push(token);
  return popped.length > 0 ? `${pop} Then push ${token}.` : `Push ${token}.`;
}

function* convert(tokens: string[], pops: Pops = goesFirst): Iterable<Move<string[]>> {
  const [output, stack]: string[][] = [[], []];
  for (const token of [...tokens, undefined])
    yield { why: take(token, output, stack, pops), state: output, also: { stack } };
}

function readInfix(text: string): string[] {
  const tokens = tokensIn(text, String.raw`[\p{L}\d_.]+`);
  const open: number[] = [];
  let needsOperand = true;
  for (const [at, token] of tokens.entries()) {
    const [opens, closes] = ["([{".includes(token), ")]}".includes(token)];
    const isOperand = OPERAND.test(token);
    if (!opens && !closes && !isOperand && !precedence.has(token))
      throw badToken(tokens, at, "is not a name, a number, a bracket or one of + - * / % ^");
    if (closes && tokens[open.pop()!] !== "([{"[")]}".indexOf(token)])
      throw badToken(tokens, at, "has no opening bracket to match");
    if (needsOperand !== (isOperand || opens))
      throw badToken(tokens, at, `needs an ${needsOperand ? "operand" : "operator"} before it`);
    if (opens) open.push(at);
    needsOperand = !isOperand && !closes;
  }
  if (open.length > 0) throw badToken(tokens, open.at(-1)!, "is a bracket that is never closed");
  if (needsOperand) throw new InputError("The expression ends with an operator.");
  return tokens.map((token) => token.replace(/[[{]/, "(").replace(/[\]}]/, ")"));
}

export const toPostfix: Algorithm<string[], string[]> = {
  name: "to-postfix",
  title: "Infix to postfix",
  input: {
    name: "expression",
    description: `an infix expression of up to ${MOST_TOKENS} tokens`,
    example: '"A + B * (C - D)"',
  },
  read: readInfix,
  pose(tokens) {
    const operand = tokens.every(({ length }) => length === 1) ? "empty" : String.raw`[\p{L}\d_.]+`;
    const token = String.raw`${operand}|[^\s,;|[\]]`;
    return {
      unit: "Step",
      keys: [...new Set(tokens)],
      aliases,
      subjects: [...tokens.map((one) => [one]), ["end", "eof", "done"]],
      given: `Convert ${spaced(tokens, MOST_TOKENS)} to postfix with a stack. Of equal operators the left goes first, but ^ groups to the right. A step takes one token, and the last step empties the stack.`,
      task: "Give the output.",
      start: [],
      startAlso: { stack: [] },
      column: {
        shape: "row",
        labels: ["output", "postfix", "postfix expression"],
        token,
        example: "X Y Z * +",
      },
      extras: [{ name: "stack", shape: "row", labels: ["stack"], token }],
      lastIsEnough: true,
    };
  },
  run: (tokens) => convert(tokens),
  next({ state, also }, step, tokens) {
    take(tokens[step - 1], state, also!.stack as string[], goesFirst);
    return [{ state, also }];
  },
  draw: ({ state, also }, before) =>
    drawStack(
      also!.stack as string[],
      before?.also!.stack as string[],
      `Output: ${spaced(state, 20)}`,
    ),
  mistakes: {
    "kept-equal": {
      label: "Not popping at equal precedence",
      heading: "Common mistakes",
      say: "It looks as if you left an operator of equal precedence on the stack. A - B + C means (A - B) + C, so the - is popped first.",
      run: (tokens) => convert(tokens, (top, token) => rank(top) > rank(token)),
    },
    "power-to-left": {
      label: "Grouping ^ to the left",
      heading: "Common mistakes",
      say: "It looks as if you grouped ^ to the left. A ^ B ^ C means A ^ (B ^ C), so one ^ does not pop another.",
      run: (tokens) => convert(tokens, (top, token) => rank(top) >= rank(token)),
    },
    "ignored-precedence": {
      label: "Ignoring precedence",
      heading: "Common mistakes",
      say: "It looks as if you worked from left to right. An operator stays on the stack under one that binds more tightly.",
      run: (tokens) => convert(tokens, () => true),
    },
  },
  example(random) {
    const [sum, product] = [
      ["+", "-"],
      ["*", "/"],
    ].map((some) => () => random.pick(some));
    const input = random.pick([
      `A ${sum()} B ${product()} (C ${sum()} D) ${sum()} E ${product()} F`,
      `(A ${sum()} B) ${product()} C ${product()} D ${sum()} E ^ F ^ G`,
      `A ${sum()} B ^ C ^ D ${product()} (E ${sum()} F ${sum()} G)`,
      `A ${product()} (B ${sum()} C ${product()} D ${sum()} E) ^ F ^ G`,
    ]);
    return { input };
  },
};
