import type { Program } from "acorn";
import { simple } from "acorn-walk";
import type { Edits } from "./edits.js";

/**
 * TypeScript makes `constructor(public value)` the class's first field, so it is printed first.
 * Sucrase only assigns it, with a statement that follows a semicolon directly.
 */
export function declareParameterFields(tree: Program, code: string, edits: Edits): void {
  simple(tree, {
    ClassBody({ start, body }) {
      for (const member of body) {
        if (member.type !== "MethodDefinition" || member.kind !== "constructor") continue;
        for (const statement of member.value.body.body) {
          const text = code.slice(statement.start - 1, statement.end);
          const name = /^;this\.([\w$]+) = \1;?$/.exec(text)?.[1];
          if (name) edits.insert(start + 1, `${name};`);
        }
      }
    },
  });
}
