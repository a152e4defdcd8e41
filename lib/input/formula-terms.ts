// mathjs's parser, given only the nodes that arithmetic needs. With its own nodes it is eight
// times the size, and every command and page would carry them.
// @ts-expect-error Its types leave out the factories.
import { createParse } from "mathjs/number";

/** A number, a variable, or an operation by its name in mathjs. */
export interface Term {
  figures?: string;
  name?: string;
  fn?: string;
  args?: Term[];
}

let parse: ((text: string) => Term) | undefined;

/** Nothing, if the text is not made of numbers, names, operators and calls. */
export function parseFormula(text: string): Term | undefined {
  if (/[#"']/.test(text)) return undefined;
  try {
    return (parse ??= parser())(text);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function parser(): (text: string) => Term {
  class Node {
    get isNode(): boolean {
      return true;
    }
  }
  class Refused {
    constructor() {
      throw new SyntaxError();
    }
  }
  class ConstantNode extends Node {
    isConstantNode = true;
    constructor(public figures: string) {
      super();
      if (!/^\d*\.?\d+$/.test(figures)) throw new SyntaxError();
    }
  }
  class SymbolNode extends Node {
    isSymbolNode = true;
    constructor(public name: string) {
      super();
    }
  }
  class OperatorNode extends Node {
    isOperatorNode = true;
    constructor(
      public op: string,
      public fn: string,
      public args: Term[],
      _isImplicit?: boolean,
      isPercentage?: boolean,
    ) {
      super();
      if (isPercentage) throw new SyntaxError();
    }
  }
  class FunctionNode {
    fn: string;
    constructor(
      { name }: SymbolNode,
      public args: Term[],
    ) {
      if (name !== "floor") throw new SyntaxError();
      this.fn = name;
    }
  }
  class ParenthesisNode {
    fn = "unaryPlus";
    args: Term[];
    constructor(content: Term) {
      this.args = [content];
    }
  }
  const others =
    "Accessor Array Assignment Block Conditional FunctionAssignment Index Object Range Relational";
  const typed = (_: string, { string }: Record<string, unknown>): unknown => string;
  return createParse({
    ...Object.fromEntries(others.split(" ").map((kind) => [`${kind}Node`, Refused])),
    ...{ ConstantNode, SymbolNode, OperatorNode, FunctionNode, ParenthesisNode },
    typed: Object.assign(typed, { addConversion() {} }),
    numeric: (figures: string) => figures,
    config: { number: "number" },
  });
}
