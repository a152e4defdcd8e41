// Writes the calls that hooks.ts describes. While they are off, each costs one test of a constant.
import type { AnyNode, ClassBody, Function as FunctionNode, Statement } from "acorn";
import { fullAncestor } from "acorn-walk";
import type MagicString from "magic-string";
import { EXIT, FRAME, HOOKS, METER, PLACE, RETURNED, SITES } from "./added-names.js";
import { PRIVATE_FIELDS, type CellInfo, type Site } from "./hooks.js";
import { isEnumPart, parameterField, type ParsedCell } from "./parse.js";
import { isFunction, nameOf, outsideOf, variablesAt, type Path } from "./sites.js";

const SILENT = /^(Block|Empty)Statement$|^(Function|Import|Export\w+)Declaration$/;
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

/** Returns the sites that the hooks refer to by number. */
export function addHooks(
  parsed: ParsedCell,
  edits: MagicString,
  cell: CellInfo,
  earlier: Set<string>,
  suffix: string,
  isMetered: boolean,
): Site[] {
  const { code, tree, arrows } = parsed;
  const sites: Site[] = [];
  const tries = [...code.matchAll(/\btry\b/g)].map(({ index }) => index);
  const last = tree.body.findLast(({ type }) => type !== "EmptyStatement");

  function wrap(start: number, end: number, before: string, after: string): void {
    edits.prependRight(start, before).appendLeft(end, after);
  }

  function enter(path: Path): string {
    const [node, parent] = path;
    const index = sites.push({ name: nameOf(path), line: node.loc!.start.line, cell, node }) - 1;
    const parameters = variablesAt(node.start, path, parsed, suffix);
    const outside = isMetered ? "" : outsideOf(node, parsed, earlier, suffix);
    const frame =
      `const ${FRAME} = ${HOOKS}.enter && ${HOOKS}.enter(${SITES}[${index}], ${parameters});` +
      (outside && `if (${FRAME} && ${FRAME}.wantsVariables) ${FRAME}.outside = ${outside};`);
    const meter = countsItsLines(path)
      ? `const ${PLACE} = ${FRAME} || { run: { left: 1 / 0 } }, ${METER} = ${PLACE}.run;`
      : "";
    const isConstructor = parent?.type === "MethodDefinition" && parent.kind === "constructor";
    if (!isFunction(node) || node.async || node.generator || isConstructor) return frame + meter;
    return `${frame}if (${FRAME} && ${FRAME}.known) return ${FRAME}.known.value;${meter}`;
  }

  /** Code that catches or waits may go on after another call's lines, so it must tell of each. */
  function countsItsLines(path: Path): boolean {
    const owner = path.find(isFunction);
    if (!isMetered || !owner || owner.async || owner.generator) return false;
    return !tries.some((at) => owner.start < at && at < owner.end);
  }

  function variables(at: number, path: Path): string {
    return `${FRAME}.wantsVariables && ${variablesAt(at, path, parsed, suffix)}`;
  }

  function ending(at: number, path: Path): string {
    return `;${FRAME} && ${FRAME}.exit(void 0, ${variables(at, path)});`;
  }

  /** It opens with a semicolon, in case the statement before has none. */
  function line(of: AnyNode, at: number, path: Path): string {
    const { line } = of.loc!.start;
    if (!countsItsLines(path))
      return `;${FRAME} && ${FRAME}.line(${line}, ${variables(at, path)});`;
    return `;${PLACE}.at = ${line};if (--${METER}.left < 0) {${METER}.left++;${FRAME}.line(${line});}`;
  }

  function hookFunction({ body, end }: FunctionNode, path: Path): void {
    if (body.type === "BlockStatement") {
      edits
        .prependRight(body.start + 1, enter(path))
        .appendRight(body.end - 1, ending(body.end, path));
    } else {
      const opening = `{${enter(path)}${line(body, body.start, path)}return ${EXIT}(${FRAME}, (`;
      wrap(
        arrows.findLast((arrow) => arrow <= body.start)!,
        end,
        opening,
        "))}",
      );
    }
  }

  function hookStatement(node: Statement, outer: Path): void {
    const [parent] = outer;
    const end = code[node.end - 1] === ";" ? node.end - 1 : node.end;
    if (node.type === "ReturnStatement") {
      const start = node.start + "return".length;
      // The call is not over until its `finally` has run.
      const [before, after] = awaitsFinally([node, ...outer])
        ? [` (${RETURNED} = [(`, ")])[0]"]
        : [` ${EXIT}(${FRAME}, (`, "))"];
      if (node.argument) wrap(start, end, before, after);
      else edits.appendLeft(start, `${before}void 0${after}`);
    } else if (node.type === "TryStatement" && node.finalizer && !awaitsFinally([node, ...outer])) {
      const exit = `;var ${RETURNED}; ${RETURNED} && ${EXIT}(${FRAME}, ${RETURNED}[0]);`;
      edits.appendRight(node.end - 1, exit);
    } else if (node === last && node.type === "ExpressionStatement") {
      const after = `), ${FRAME} && ${variables(node.end, outer)})`;
      wrap(node.start, end, `return ${EXIT}(${FRAME}, (`, after);
    }

    // Nothing may come between a label and its loop.
    const isSilent =
      SILENT.test(node.type) ||
      parent.type === "LabeledStatement" ||
      ("directive" in node && parent !== tree) ||
      parameterField(node, parsed) ||
      isEnumPart(node, parsed);
    if (!isSilent) edits.prependRight(node.start, line(node, node.start, outer));
    if (LOOP.test(parent.type))
      wrap(node.start, node.end, `{${line(parent, node.start, outer)}`, "}");
    else if (parent.type === "IfStatement") wrap(node.start, node.end, "{", "}");
  }

  // Inner nodes come first, so what is added for an outer node goes around theirs.
  fullAncestor(tree, (node, _, ancestors) => {
    if (node.type === "ClassBody") edits.appendLeft(node.start + 1, privateReader(node));
    if (!/Statement$|Declaration$|Function/.test(node.type)) return;
    const path = ancestors.toReversed() as Path;
    const owner = path.find(isFunction);
    if (owner?.type === "FunctionExpression" && isEnumPart(owner, parsed)) return;
    if (isFunction(node)) hookFunction(node, path);
    else if (!isLoopHead(path)) hookStatement(node as Statement, path.slice(1));
  });
  edits.prepend(enter([tree])).append(`\n${ending(code.length, [tree])}`);
  return sites;
}

function privateReader({ body }: ClassBody): string {
  const fields = body.flatMap((member) =>
    member.type === "PropertyDefinition" &&
    member.key.type === "PrivateIdentifier" &&
    !member.static
      ? `...(#${member.key.name} in this && { "#${member.key.name}": this.#${member.key.name} })`
      : [],
  );
  const name = `[Symbol.for("${PRIVATE_FIELDS.description}")]`;
  return fields.length > 0 ? `${name}() { return { ...super${name}?.(), ${fields} }; }` : "";
}

function isLoopHead([node, parent]: Path): boolean {
  return LOOP.test(parent.type) && "body" in parent && parent.body !== node;
}

function awaitsFinally([node, parent, ...outer]: Path): boolean {
  if (!parent || isFunction(parent)) return false;
  const isGuarded = parent.type === "TryStatement" && parent.finalizer && parent.finalizer !== node;
  return isGuarded || awaitsFinally([parent, ...outer]);
}
