import type TS from "@tslab/typescript-for-tslab";
import { ts } from "./typescript.js";

export interface CellSyntax {
  /** The cell with `export` blanked out: tslab exports every name itself, and twice is an error. */
  code: string;
  /** Found before tslab adds its own lines, which an unclosed bracket would swallow. */
  errors: TS.Diagnostic[];
}

export function readCellSyntax(source: string, isJavaScript: boolean): CellSyntax {
  const file = ts.createSourceFile(isJavaScript ? "cell.js" : "cell.ts", source, {
    languageVersion: ts.ScriptTarget.ES2022,
    setExternalModuleIndicator: (file) => Object.assign(file, { externalModuleIndicator: true }),
  });
  let code = source;
  for (const statement of file.statements) {
    for (const modifier of (ts.canHaveModifiers(statement) && ts.getModifiers(statement)) || []) {
      if (![ts.SyntaxKind.ExportKeyword, ts.SyntaxKind.DefaultKeyword].includes(modifier.kind))
        continue;
      const start = modifier.getStart(file);
      code = code.slice(0, start) + " ".repeat(modifier.end - start) + code.slice(modifier.end);
    }
  }
  const { parseDiagnostics } = file as unknown as { parseDiagnostics: TS.Diagnostic[] };
  return { code, errors: parseDiagnostics };
}
