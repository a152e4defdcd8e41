import type { AnyNode, Program } from "acorn";
import { full } from "acorn-walk";
import type { Edits } from "./edits.js";

/** Calls `__guard()` on entry to each function and on each turn of each loop. */
export function addGuards(tree: Program, edits: Edits): void {
  // Inner nodes come first, so brackets that end at one place close in the right order.
  full(tree, (node) => {
    if (!/^(For|While|DoWhile|Function|ArrowFunction)/.test(node.type)) return;
    const { body } = node as { body: AnyNode };
    if (body.type === "BlockStatement") return edits.insert(body.start + 1, "__guard();");
    const isArrow = node.type === "ArrowFunctionExpression";
    edits.insert(body.start, isArrow ? "(__guard(), " : "{__guard();");
    edits.insert(body.end, isArrow ? ")" : "}");
  });
}
