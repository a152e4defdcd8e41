import { parse, type AnyNode, type CallExpression } from "acorn";
import { simple } from "acorn-walk";

/** A call whose arguments are written out in full, so that it can be read without running it. */
export interface LiteralCall {
  values: unknown[];
  /** The cell's source with other text between the call's brackets. */
  withArguments(text: string): string;
}

class NotLiteral extends Error {}

/** The one call of `name` in a cell, unless the cell must be run to know its arguments. */
export function literalCall(source: string, name: string): LiteralCall | undefined {
  const calls: CallExpression[] = [];
  try {
    simple(parse(source, { ecmaVersion: "latest", sourceType: "module" }), {
      CallExpression(call) {
        if (source.slice(call.callee.start, call.callee.end) === name) calls.push(call);
      },
    });
    if (calls.length !== 1) return undefined;
    const [{ callee, end, arguments: given }] = calls;
    return {
      values: given.map(valueOf),
      withArguments: (text) => `${source.slice(0, callee.end)}(${text})${source.slice(end)}`,
    };
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof NotLiteral) return undefined;
    throw error;
  }
}

function valueOf(node: AnyNode | null): unknown {
  if (node?.type === "Literal") return node.value;
  if (node?.type === "ArrayExpression") return node.elements.map(valueOf);
  if (node?.type === "ObjectExpression") return Object.fromEntries(node.properties.map(entryOf));
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0) {
    return node.quasis[0].value.cooked;
  }
  throw new NotLiteral();
}

function entryOf(node: AnyNode): [unknown, unknown] {
  if (node.type !== "Property" || node.computed) throw new NotLiteral();
  return [node.key.type === "Identifier" ? node.key.name : valueOf(node.key), valueOf(node.value)];
}
