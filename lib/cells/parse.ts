import { parse, tokTypes, type ImportDeclaration, type Node, type Program } from "acorn";
import { analyze, type Scope, type ScopeManager } from "eslint-scope";
import { transform } from "sucrase";
import { insteadOfJava, pastedJava } from "./java-habits.js";

export class CellSyntaxError extends SyntaxError {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

export interface ParsedCell {
  source: string;
  /** The cell as JavaScript, with every line where it was. */
  code: string;
  tree: Program;
  imports: ImportDeclaration[];
  scopes: ScopeManager;
  topLevel: Scope;
  /** Where each `=>` ends, which the tree does not say. */
  arrows: number[];
}

export function parseCell(source: string): ParsedCell {
  try {
    const { code } = transform(source, {
      transforms: ["typescript"],
      disableESTransforms: true,
      // A later cell may be the one that uses them.
      keepUnusedImports: true,
    });
    const arrows: number[] = [];
    const tree = parse(code, {
      ecmaVersion: "latest",
      sourceType: "module",
      ranges: true,
      locations: true,
      onToken: ({ type, end }) => type === tokTypes.arrow && arrows.push(end),
    });
    const imports = tree.body.filter((node) => node.type === "ImportDeclaration");
    const scopes = analyze(tree as never, {
      ecmaVersion: 2022,
      sourceType: "module",
      ignoreEval: true,
    });
    return { source, code, tree, imports, scopes, topLevel: scopes.scopes[1], arrows };
  } catch (error) {
    const pasted = pastedJava(source);
    if (pasted) throw new CellSyntaxError(pasted, 0);
    const { message, loc, pos = 0 } = error as Error & { loc?: { line: number }; pos?: number };
    const reason =
      pos >= source.trimEnd().length
        ? "The cell ends too soon. Is a closing bracket missing?"
        : message.replace(/ \(\d+:\d+\)$/, "");
    const line = loc?.line ?? 0;
    const advice = insteadOfJava(source.split("\n")[line - 1] ?? "");
    throw new CellSyntaxError(advice ? `${reason}. ${advice}` : reason, line);
  }
}

/** The name, if this is the statement that Sucrase writes for `constructor(public name)`. */
export function parameterField({ start, end }: Node, cell: ParsedCell): string | undefined {
  const [text, name] = /^;this\.(\S+) = \1(?=;?$)/.exec(cell.code.slice(start - 1, end)) ?? [];
  return text && !cell.source.includes(text) ? name : undefined;
}

/** Whether this is part of `var E; (function (E) {…})(E || (E = {}))`, which an enum becomes. */
export function isEnumPart({ start }: Node, { code }: ParsedCell): boolean {
  const name = /^(?:var \S+; *)?\(?function \((\S+)\) \{/.exec(code.slice(start, start + 200))?.[1];
  return !!name && code.includes(`})(${name} || (${name} = {}))`, start);
}
