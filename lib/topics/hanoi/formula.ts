import type { MathNode } from "mathjs";
import { InputError } from "../../errors.js";
import { plainPowers } from "../../input/count.js";
import { tidy } from "../../input/tidy.js";
import { loadMath } from "../../measure/math.js";

const LONGEST = 200;
const OPERATORS = ["+", "-", "*", "/", "^", "<<", "!"];

/** A typed formula in n, as a function. Only numbers, n, arithmetic and `pow` are allowed. */
export async function readFormula(typed: string): Promise<(n: number) => number> {
  if (typed.length > LONGEST) throw new InputError(`it is longer than ${LONGEST} characters`);
  const math = await loadMath();
  let formula: MathNode;
  try {
    formula = math.parse(plain(typed));
  } catch (error) {
    throw new InputError((error as Error).message.replace(/^./, (c) => c.toLowerCase()));
  }
  formula.traverse((node, path) => {
    const isAllowed =
      math.isParenthesisNode(node) ||
      (math.isConstantNode(node) && typeof node.value === "number") ||
      (math.isOperatorNode(node) && OPERATORS.includes(node.op)) ||
      (math.isFunctionNode(node) && node.fn.name === "pow" && node.args.length === 2) ||
      (math.isSymbolNode(node) && (node.name === "n" || path === "fn"));
    if (!isAllowed) throw new InputError(`it may use only numbers, n and arithmetic, not ${node}`);
  });
  const compiled = formula.compile();
  return (n) => {
    try {
      return Number(compiled.evaluate({ n }));
    } catch {
      return NaN;
    }
  };
}

function plain(typed: string): string {
  return plainPowers(
    tidy(typed)
      .toLowerCase()
      .replace(
        /ⁿ([⁺⁻])([⁰¹²³⁴-⁹])/g,
        (_, sign, digit) => `^(n${sign === "⁺" ? "+" : "-"}${plainPowers(digit).slice(1)})`,
      ),
  )
    .replace(/\$|\bmath\.|\bmoves\b|[.;]\s*$/g, "")
    .replace(/ⁿ/g, "^n")
    .replace(/\*\*/g, "^")
    .replace(/[×·]|\\cdot|\\times/g, "*")
    .replace(/\bnumdiscs\b/g, "n")
    .replace(/\bn\s*\(/g, "n*(")
    .replace(/\{/g, "(")
    .replace(/\}/g, ")");
}
