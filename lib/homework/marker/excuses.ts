// Why code that fails here may have passed for the student. Such a failure goes to a person.
import type { AnyNode } from "acorn";
import { simple } from "acorn-walk";
import { listed } from "../../document/wording.js";
import { isPrivate } from "../../page/visibility.js";
import { LIBRARY, syntaxOf } from "../syntax.js";
import type { Part } from "./needs.js";
import type { Setting } from "./setting.js";

/** QuickJS has these methods, but knows no locale. Nor does it keep the last match. */
const LACKED = /\.(localeCompare|toLocale\w+)\b|\b(RegExp\.(?:\$[\d_]|last\w+|\w+Context|input))/g;

export function excuseFor(parts: Part[], setting: Setting): string | undefined {
  const [lacked, [twice]] = [lackedBy(parts, setting), declaredTwice(parts, setting)];
  if (lacked.length > 0) return `It uses ${listed(lacked)}, which the sandbox does not have.`;
  if (sortsTiesFreely(parts)) {
    return "It sorts with a comparator that never gives 0, so the sandbox may order ties unlike Node.";
  }
  return twice && `Two cells declare ${twice}, which a page keeps apart and marking does not.`;
}

/** What the code could have had on the student's own computer. */
function lackedBy(parts: Part[], { machine, master }: Setting): string[] {
  const syntaxes = parts.map(({ syntax }) => syntax);
  const provided = syntaxes.flatMap(({ declares, imports }) => [...declares, ...imports.keys()]);
  const worked = master.notebook.cells
    .filter((cell) => isPrivate(cell) && cell.cell_type === "code")
    .flatMap(({ source }) => syntaxOf(source).declares);
  const isLacked = (name: string): boolean =>
    !provided.includes(name) &&
    !machine.globals.has(name) &&
    (name in globalThis || name === "require" || worked.includes(name));
  const packages = syntaxes
    .flatMap(({ parsed }) => parsed?.imports.map(({ source }) => String(source.value)) ?? [])
    .filter((id) => ![LIBRARY, "mathjs", "tslab"].includes(id));
  const methods = syntaxes.flatMap(({ source }) =>
    [...source.matchAll(LACKED)].map(([, method, field]) => method ?? field),
  );
  const names = syntaxes.flatMap(({ uses }) => uses.filter(isLacked));
  return [...new Set([...packages, ...names, ...methods])];
}

/** Whether they sort, and have a function of two values that gives only the likes of -1 and 1. */
function sortsTiesFreely(parts: Part[]): boolean {
  const signsOf = (node?: AnyNode | null): number[] => {
    if (node?.type === "ConditionalExpression")
      return [node.consequent, node.alternate].flatMap(signsOf);
    if (node?.type === "UnaryExpression" && /^[+-]$/.test(node.operator))
      return signsOf(node.argument).map((sign) => (node.operator === "-" ? -sign : sign));
    return [node?.type === "Literal" && typeof node.value === "number" ? Math.sign(node.value) : 0];
  };
  let isFound = false;
  for (const { parsed } of parts.map(({ syntax }) => syntax)) {
    if (!parsed) continue;
    simple(parsed.tree, {
      Function({ params, body }) {
        const signs = body.type === "BlockStatement" ? [] : signsOf(body);
        simple(body, { ReturnStatement: ({ argument }) => signs.push(...signsOf(argument)) });
        isFound ||= params.length === 2 && signs.includes(-1) && !signs.includes(0);
      },
    });
  }
  return isFound && parts.some(({ syntax }) => /\.(sort|toSorted)\b/.test(syntax.source));
}

/** Here, as on the kernel, a name has one value. In a page each of the student's cells has its own. */
function declaredTwice(parts: Part[], { work }: Setting): string[] {
  const given = work.cells
    .filter((cell) => cell.role === "given" && !parts.includes(cell))
    .flatMap(({ syntax }) => [...syntax.declares, ...syntax.imports.keys()]);
  const theirs = work.cells.filter((cell) => cell.role === "theirs" && parts.includes(cell));
  const declared = parts.flatMap(({ syntax }) => syntax.declares);
  const isHidden = (name: string): boolean =>
    given.includes(name) && parts.some(({ syntax }) => syntax.uses.includes(name));
  return theirs
    .flatMap(({ syntax }) => syntax.declares)
    .filter((name) => declared.indexOf(name) < declared.lastIndexOf(name) || isHidden(name));
}
