// An exercise's `call` is code that students need too, so it is cut out of the teacher's cell.
import type { AnyNode, Property } from "acorn";
import { simple } from "acorn-walk";
import { quoted } from "../document/wording.js";
import { insist } from "../errors.js";
import type { Cell } from "../notebook/types.js";
import type { Deeds } from "./master.js";
import { syntaxOf } from "./syntax.js";

/** An expression for the `call`, which brings the helpers that it takes from the `withheld` cells. */
export function callSource(
  { data: { id }, solution }: Deeds["defined"][number],
  cell: Cell,
  withheld: Cell[],
): string {
  const call = `({ ${callIn(cell, id)} }).call`;
  const statements = withheld.flatMap(declarationsIn);
  const needed = new Set<string>();
  const bring = (code: string): void => {
    for (const name of syntaxOf(code).uses) {
      const statement = statements.findLast((one) => syntaxOf(one).declares.includes(name));
      if (!statement || needed.has(statement)) continue;
      insist(
        name !== solution.name,
        `the call of ${quoted(id)} uses its solution, ${name}. Students get the call, so have it use only its first argument.`,
      );
      needed.add(statement);
      bring(statement);
    }
  };
  bring(call);
  const helpers = statements.filter((one) => needed.has(one));
  return ["(() => {", ...helpers, `return ${call};`, "})()"].join("\n");
}

function callIn({ source }: Cell, id: string): string {
  const { code, tree } = syntaxOf(source).parsed!;
  const found: { call: Property; id?: Property }[] = [];
  simple(tree, {
    ObjectExpression({ properties }) {
      const field = (name: string): Property | undefined =>
        (properties as Property[]).find(({ key }) => key && nameOf(key) === name);
      if (field("call") && field("solution")) found.push({ call: field("call")!, id: field("id") });
    },
  });
  const own =
    found.length === 1 ? found[0] : found.find((one) => one.id && nameOf(one.id.value) === id);
  insist(
    own,
    `cannot find the call of ${quoted(id)}. Write its id and its call out in defineExercise({ … }).`,
  );
  return code.slice(own!.call.start, own!.call.end);
}

function declarationsIn({ source }: Cell): string[] {
  const { parsed } = syntaxOf(source);
  const nodes = parsed?.tree.body.filter(({ type }) => /^(Function|Class|Variable)Decl/.test(type));
  return nodes?.map(({ start, end }) => parsed!.code.slice(start, end)) ?? [];
}

function nameOf(node: AnyNode): unknown {
  return node.type === "Identifier" ? node.name : node.type === "Literal" && node.value;
}
