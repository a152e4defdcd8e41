import { posix } from "node:path";
import type TS from "@tslab/typescript-for-tslab";
import type { Converter, ConvertResult, SideOutput } from "tslab/dist/converter.js";
import { pastedJava } from "../../cells/java-habits.js";
import { unoptimised } from "../unoptimised.js";
import { readCellSyntax } from "./cell-syntax.js";
import { CompileError } from "./compile-error.js";
import { createConverter, localModules, type Emitted } from "./converter.js";
import { lostDeclarations } from "./lost-declarations.js";
import { ts } from "./typescript.js";

export type Compiler = Converter & { emitted: Emitted };

/** The converter that tslab's executor is given. `names` are the values that cells have defined. */
export function createCompiler(isJavaScript: boolean, names: Set<string>): Compiler {
  const { converter, program, emitted } = createConverter(isJavaScript);
  const transpiled = new WeakSet<TS.SourceFile>();
  // Kept here because tslab forgets all that a cell declared if one of its lines throws.
  let [before, latest] = ["", ""];
  const declarations = (): string => latest + lostDeclarations(before, latest, names);

  function withTypesAsNeeded<T>(compile: () => T): T {
    try {
      return compile();
    } catch (error) {
      if (error instanceof CompileError && program.addNodeTypes()) return compile();
      throw error;
    }
  }

  function changedModules(): SideOutput[] {
    const changed = localModules(program.current()).filter((file) => !transpiled.has(file));
    for (const file of changed) transpiled.add(file);
    return [...changed.map(toCommonJs), ...[...program.meanings].flatMap(toAlias)];
  }

  function convert(source: string): ConvertResult {
    const { code, errors } = readCellSyntax(source.replace(/\r\n?/g, "\n"), isJavaScript);
    const pasted = errors.length > 0 && pastedJava(source);
    if (pasted) throw new SyntaxError(pasted);
    if (errors.length > 0) throw new CompileError("SyntaxError", errors);
    const known = declarations();
    const { declOutput = "" } = withTypesAsNeeded(() => converter.convert(known, code));
    [before, latest] = [known, declOutput];
    return {
      output: "await __tslab__.runCell();",
      diagnostics: [],
      hasToplevelAwait: true,
      sideOutputs: changedModules(),
    };
  }

  return {
    convert: (_, source) => unoptimised(() => convert(source)),
    addModule: (...args) => withTypesAsNeeded(() => converter.addModule(...args)),
    complete(_, source, position) {
      program.addNodeTypes();
      return converter.complete(declarations(), source, position);
    },
    inspect(_, source, position) {
      program.addNodeTypes();
      program.addDocumentation();
      return converter.inspect(declarations(), source, position);
    },
    close: converter.close,
    emitted,
  };
}

/** tslab finds a module only by the name of its JavaScript, not as `./x.ts` or by its folder. */
function toAlias([written, fileName]: [string, string]): SideOutput[] {
  const path = posix.extname(written) ? written : `${written}.js`;
  const real = JSON.stringify(`./${posix.relative(posix.dirname(path), scriptOf(fileName))}`);
  return path === scriptOf(fileName) ? [] : [{ path, data: `module.exports = require(${real});` }];
}

function scriptOf(fileName: string): string {
  return fileName.replace(/\.[jt]sx?$/, ".js");
}

function toCommonJs({ fileName, text }: TS.SourceFile): SideOutput {
  const compilerOptions = {
    module: ts.ModuleKind.CommonJS,
    target: ts.ScriptTarget.ES2022,
    jsx: ts.JsxEmit.React,
    esModuleInterop: true,
    experimentalDecorators: true,
  };
  const { outputText } = ts.transpileModule(text, { fileName, compilerOptions });
  return { path: scriptOf(fileName), data: outputText };
}
