// Why code that fails here may have passed for the student. Such a failure goes to a person.
import { listed } from "../../document/wording.js";
import { isPrivate } from "../../page/visibility.js";
import { LIBRARY, syntaxOf } from "../syntax.js";
import type { Part } from "./needs.js";
import type { Setting } from "./setting.js";

/** QuickJS has these methods, but knows no locale. */
const LOCALE = /\.(localeCompare|toLocale\w+)\b/g;

export function excuseFor(parts: Part[], setting: Setting): string | undefined {
  const [lacked, [twice]] = [lackedBy(parts, setting), declaredTwice(parts, setting)];
  if (lacked.length > 0) return `It uses ${listed(lacked)}, which the sandbox does not have.`;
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
    [...source.matchAll(LOCALE)].map(([, one]) => one),
  );
  const names = syntaxes.flatMap(({ uses }) => uses.filter(isLacked));
  return [...new Set([...packages, ...names, ...methods])];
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
