import { simple } from "acorn-walk";
import MagicString from "magic-string";
import { addHooks } from "./add-hooks.js";
import { CELL, EXIT, HOOKS, IMPORT, MARK, SHARE, SHARE_VARIABLE, SITES } from "./added-names.js";
import type { CellInfo, Site } from "./hooks.js";
import { parameterField, type ParsedCell } from "./parse.js";
import { shareNames, useSharedNames } from "./shared-names.js";

/**
 * A metered cell counts its own lines, which is far quicker in an interpreter, and cannot be
 * stepped through. A bare one tells nothing, and gives no value.
 */
export type Hooking = "full" | "metered" | "bare";

/**
 * The cell as an async function that returns its last expression, with every line where it was.
 * `names` holds the earlier cells' top-level names, and gains this cell's.
 */
export function compileCell(
  parsed: ParsedCell,
  cell: CellInfo,
  names: Set<string>,
  suffix: string,
  hooking: Hooking = "full",
): { script: string; sites: Site[] } {
  // Each step wraps what the steps before it added at the same place.
  const edits = new MagicString(parsed.code);
  useSharedNames(parsed, edits, names, suffix);
  const sites =
    hooking === "bare" ? [] : addHooks(parsed, edits, cell, names, suffix, hooking === "metered");
  const hoisted = shareNames(parsed, edits, names);
  removeModuleSyntax(parsed, edits);
  declareParameterFields(parsed, edits);
  const given = [HOOKS, SITES, EXIT, SHARE, SHARE_VARIABLE, IMPORT];
  return { script: `(async function ${CELL}(${given}) {"use strict";${hoisted}${edits}})`, sites };
}

/** Imports are loaded before the cell runs, and every top-level name is shared without `export`. */
function removeModuleSyntax({ code, tree }: ParsedCell, edits: MagicString): void {
  for (const node of tree.body) {
    if (!/^(Import|Export)/.test(node.type)) continue;
    const kept = "declaration" in node ? node.declaration : undefined;
    const text = code.slice(node.start, node.end);
    const removed = kept ? /^export(\s+default)?/.exec(text)![0] : text;
    const isValue = kept && node.type === "ExportDefaultDeclaration" && !("id" in kept && kept.id);
    const replacement = (isValue ? ";void " : ";") + removed.replace(/[^\n]/g, "");
    edits.update(node.start, node.start + removed.length, replacement);
  }
  simple(tree, {
    ImportExpression: ({ start }) => edits.appendLeft(start + "import".length, MARK),
  });
}

/** TypeScript makes `constructor(public value)` the class's first field, so it is printed first. */
function declareParameterFields(parsed: ParsedCell, edits: MagicString): void {
  simple(parsed.tree, {
    ClassBody({ start, body }) {
      for (const member of body) {
        if (member.type !== "MethodDefinition" || member.kind !== "constructor") continue;
        const fields = member.value.body.body.flatMap((one) => parameterField(one, parsed) ?? []);
        edits.appendLeft(start + 1, fields.map((name) => `${name};`).join(""));
      }
    },
  });
}
