import type { AnyNode } from "acorn";
import { simple } from "acorn-walk";
import type { Variable } from "eslint-scope";
import { type Change, Changes, memberOf, rootOf } from "./changes.js";
import { CellSyntaxError, parseCell, type ParsedCell } from "./parse.js";
import { declarationOf, kindOf } from "./shared-names.js";
import { isFunction } from "./sites.js";

/** What one cell's syntax says about its dealings with the others. It is JSON. */
export interface CellNames {
  /** Its top-level names, imports aside. A fixed one is a function, a class or a plain constant. */
  declares: { name: string; isFixed: boolean }[];
  imports: { name: string; statement: string }[];
  /** The names that it takes from elsewhere. */
  uses: string[];
  /** A lasting change can happen again, whenever a later cell uses this one's names. */
  changes: { name: string; how: Change; isLasting: boolean }[];
  /** The ids that it gives to `check`, and those that it may give to other functions. */
  checks: string[];
  mentions: string[];
  definesExercise: boolean;
}

export function namesIn(source: string): CellNames {
  try {
    return read(parseCell(source));
  } catch (error) {
    if (!(error instanceof CellSyntaxError)) throw error;
    // A guess, so that a cell which needs this one runs it, and its error is seen.
    const names = source.match(/(?<=^(?:async )?(?:function|class|const|let|var) )[\w$]+/gm) ?? [];
    return { ...read(parseCell("")), declares: names.map((name) => ({ name, isFixed: true })) };
  }
}

function read(cell: ParsedCell): CellNames {
  const { topLevel } = cell;
  const own = topLevel.variables.filter((variable) => kindOf(variable) !== "ImportBinding");
  const finder = new Changes(cell);
  const changes = [...topLevel.through, ...own.flatMap(({ references }) => references)].flatMap(
    (use) =>
      finder.madeBy(use).map((how) => {
        const isLasting = how === "keeps" || use.from.variableScope !== topLevel;
        return JSON.stringify({ name: use.identifier.name, how, isLasting });
      }),
  );
  return {
    declares: own.map((variable) => ({ name: variable.name, isFixed: isFixed(variable) })),
    imports: importsOf(cell),
    uses: [...new Set(topLevel.through.map(({ identifier }) => identifier.name))],
    changes: [...new Set(changes)].map((change) => JSON.parse(change)),
    ...exercisesIn(cell),
  };
}

function isFixed(variable: Variable): boolean {
  const node = declarationOf(variable);
  if (node.type === "ClassDeclaration") {
    return !node.body.body.some((member) => member.type === "PropertyDefinition" && member.static);
  }
  if (node.type !== "VariableDeclarator") return true;
  const isPlain = (value: AnyNode): boolean =>
    isFunction(value) || /^(Literal|TemplateLiteral|(Unary|Binary)Expression)$/.test(value.type);
  return kindOf(variable) === "const" && isPlain(node.init ?? node);
}

function importsOf({ imports, code }: ParsedCell): CellNames["imports"] {
  return imports.flatMap(({ specifiers, source }) =>
    specifiers.map(({ type, local, start, end }) => {
      const part = code.slice(start, end);
      const asked = type === "ImportSpecifier" ? `{ ${part} }` : part;
      return { name: local.name, statement: `import ${asked} from ${source.raw};` };
    }),
  );
}

/** The library remembers exercises by id, so two cells can depend on each other through it. */
function exercisesIn({
  tree,
}: ParsedCell): Pick<CellNames, "checks" | "mentions" | "definesExercise"> {
  const found = { checks: [] as string[], mentions: [] as string[], definesExercise: false };
  simple(tree, {
    CallExpression({ callee, arguments: [first] }) {
      const name = memberOf(callee) || rootOf(callee);
      found.definesExercise ||= name === "defineExercise" || name === "defineTrace";
      if (first?.type !== "Literal" || typeof first.value !== "string") return;
      found[name === "check" ? "checks" : "mentions"].push(first.value.slice(0, 100));
    },
  });
  return found;
}
