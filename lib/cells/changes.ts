// Whether a use of a name may change its value. In doubt it may, which only costs a run.
import type { AnyNode, CallExpression, NewExpression } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Reference } from "eslint-scope";
import type { ParsedCell } from "./parse.js";
import { isFunction } from "./sites.js";

/** "keeps" stores the value where later code can change it. `passedTo` is a function's name. */
export type Change = "assigns" | "alters" | "keeps" | { passedTo: string };

/** Methods that only look, and those that may also hand out a part of the value. */
const looks = /^(check|has|includes|join|(last)?indexOf|(is)?empty|size|to(String|Fixed))$/i;
const handsOut =
  /^(at|concat|entries|every|filter|find\w*|flat\w*|forEach|get\w*|keys|map|peek|reduce\w*|slice|some|to[A-Z]\w*|values)$/;
const passesOn = /^(Array|Await|Chain|Conditional|Logical|Object|Sequence)Expression$|^Property$/;

export class Changes {
  private readonly parents = new Map<AnyNode, AnyNode>();
  private readonly followed = new Set<AnyNode>();

  constructor(private readonly cell: ParsedCell) {
    fullAncestor(cell.tree, (node, _, path) => this.parents.set(node, path.at(-2) as AnyNode));
  }

  madeBy(use: Reference): Change[] {
    this.followed.clear();
    if (use.isWrite()) return use.init ? [] : ["assigns"];
    return this.from(use.identifier as AnyNode);
  }

  /** Follows a value outwards, through the expressions that hold it or a part of it. */
  private from(node: AnyNode): Change[] {
    const parent = this.parents.get(node)!;
    if (node.type === "MemberExpression") {
      if (isTarget(node, parent)) return ["assigns"];
      if (memberOf(node) === "length") return [];
    }
    switch (parent.type) {
      case "MemberExpression":
        return parent.object === node ? this.from(parent) : [];
      case "CallExpression":
      case "NewExpression":
        return this.inCall(node, parent);
      case "VariableDeclarator":
        return this.throughNamesOf(parent);
      case "ForOfStatement":
        return this.throughNamesOf(parent.left);
      case "ArrowFunctionExpression":
        return this.from(parent);
      case "AssignmentExpression":
        return /^(\|\||&&|\?\?)?=$/.test(parent.operator) ? ["keeps"] : [];
      default:
        if (passesOn.test(parent.type)) return this.from(parent);
        return /^(Return|Yield|PropertyDefinition|AssignmentPattern)/.test(parent.type)
          ? ["keeps"]
          : [];
    }
  }

  private inCall(node: AnyNode, call: CallExpression | NewExpression): Change[] {
    const method = memberOf(call.callee);
    if (looks.test(method)) return [];
    if (handsOut.test(method)) {
      const callbacks = node === call.callee ? call.arguments.filter(isFunction) : [];
      return [...callbacks.flatMap((one) => this.throughNamesOf(one)), ...this.from(call)];
    }
    if (node === call.callee) return ["alters"];
    if (/^(assign|definePropert\w+|freeze)$/.test(method)) return ["assigns"];
    // A built-in leaves its arguments alone, but a second argument of `from` is called.
    if (method === "from" && node === call.arguments[1]) return ["alters"];
    return [{ passedTo: rootOf(call.callee) }];
  }

  /** The value has gained other names. What is done through them is done to it. */
  private throughNamesOf(declaration: AnyNode): Change[] {
    if (this.followed.has(declaration)) return [];
    this.followed.add(declaration);
    return this.cell.scopes.getDeclaredVariables(declaration as never).flatMap((variable) => {
      if (variable.scope === this.cell.topLevel) return ["keeps"];
      const reads = variable.references.filter((use) => !use.isWrite());
      return reads.flatMap((use) => this.from(use.identifier as AnyNode));
    });
  }
}

/** The `b` of `a.b`. */
export function memberOf(node: AnyNode): string {
  const isNamed = node.type === "MemberExpression" && !node.computed;
  return isNamed && node.property.type === "Identifier" ? node.property.name : "";
}

/** The `a` of `a.b.c`. */
export function rootOf(node: AnyNode): string {
  if (node.type === "MemberExpression") return rootOf(node.object);
  return node.type === "Identifier" ? node.name : "";
}

function isTarget(node: AnyNode, parent: AnyNode): boolean {
  if (/^(Assignment|For(In|Of))/.test(parent.type)) return "left" in parent && parent.left === node;
  const isDeleted = parent.type === "UnaryExpression" && parent.operator === "delete";
  return isDeleted || /^(UpdateExpression|ArrayPattern|ObjectPattern|Rest)/.test(parent.type);
}
