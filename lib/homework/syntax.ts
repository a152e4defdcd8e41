import type { AnyNode } from "acorn";
import { ancestor } from "acorn-walk";
import { CellSyntaxError, parseCell, type ParsedCell } from "../cells/parse.js";
import { declarationOf, kindOf } from "../cells/shared-names.js";
import { isFunction } from "../cells/sites.js";
import { Recent } from "./recent.js";
import { within } from "./sandbox/time-limit.js";

/** What a cell's text says of its names. A cell that does not parse has none. */
export interface Syntax {
  source: string;
  parsed?: ParsedCell;
  error?: string;
  declares: string[];
  /** Those of `declares` that are not functions, and so may be changed by another cell. */
  data: string[];
  /** The statement that imports each name. */
  imports: Map<string, string>;
  /** The names that it takes from elsewhere. */
  uses: string[];
  /** The names whose value or fields it sets as it runs, as `Array` in `Array.prototype.top = …`. */
  sets: string[];
  /** Whether it does more than declare. */
  acts: boolean;
}

export const LIBRARY = "algorithms-workbook";
const LONGEST_CELL = 200_000;
const PARSE_SECONDS = 10;
const known = new Recent<Syntax>(200);

export function syntaxOf(typed: string): Syntax {
  const source = typed.replace(/\r\n?/g, "\n");
  return known.get(source, () => {
    try {
      if (source.length > LONGEST_CELL) throw new Error("it is too long");
      return within(PARSE_SECONDS, () => described(parseCell(source)));
    } catch (thrown) {
      const { message } = thrown as Error;
      const error = thrown instanceof CellSyntaxError ? `line ${thrown.line}: ${message}` : message;
      const imports = new Map<string, string>();
      return { source, error, declares: [], data: [], imports, uses: [], sets: [], acts: false };
    }
  });
}

function described(parsed: ParsedCell): Syntax {
  const { source, code, tree, topLevel } = parsed;
  const own = topLevel.variables.filter((one) => kindOf(one) !== "ImportBinding");
  const isData = (node: AnyNode): boolean =>
    node.type === "VariableDeclarator" && !(node.init && isFunction(node.init));
  const sets: string[] = [];
  ancestor(tree, {
    AssignmentExpression({ left }, _, path) {
      let root: AnyNode = left;
      while (root.type === "MemberExpression") root = root.object;
      if (root.type === "Identifier" && !(path as AnyNode[]).some(isFunction)) sets.push(root.name);
    },
  });
  const uses = [...new Set(topLevel.through.map(({ identifier }) => identifier.name))];
  return {
    source,
    parsed,
    declares: own.map(({ name }) => name),
    data: own.filter((one) => isData(declarationOf(one))).map(({ name }) => name),
    imports: new Map(
      parsed.imports.flatMap(({ specifiers, start, end }) =>
        specifiers.map(({ local }) => [local.name, code.slice(start, end)] as const),
      ),
    ),
    uses,
    sets: sets.filter((name) => uses.includes(name)),
    acts: tree.body.some(({ type }) => !/Declaration$|^Empty/.test(type)),
  };
}
