import type TS from "@tslab/typescript-for-tslab";
import type { Converter, ConvertResult, SideOutput } from "tslab/dist/converter.js";
import { unoptimised } from "../unoptimised.js";
import { readCellSyntax } from "./cell-syntax.js";
import { CompileError } from "./compile-error.js";
import { createConverter, localModules } from "./converter.js";
import { lostDeclarations } from "./lost-declarations.js";
import type { Tracebacks } from "./traceback.js";
import { ts } from "./typescript.js";

/** The converter that tslab's executor is given. */
export function createCompiler(isJavaScript: boolean, tracebacks: Tracebacks): Converter {
  const { converter, program, emitted } = createConverter(isJavaScript);
  const transpiled = new WeakSet<TS.SourceFile>();
  // Kept here because tslab forgets all that a cell declared if one of its lines throws.
  let declarations = "";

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
    return changed.map(toCommonJs);
  }

  function convert(source: string): ConvertResult {
    const { code, errors, awaits } = readCellSyntax(source, isJavaScript);
    if (errors.length > 0) throw new CompileError("SyntaxError", errors);
    const { declOutput = "" } = withTypesAsNeeded(() => converter.convert(declarations, code));
    declarations = declOutput + lostDeclarations(declarations, declOutput, emitted.sharedNames);
    return {
      output: tracebacks.label(source, emitted),
      diagnostics: [],
      hasToplevelAwait: awaits,
      sideOutputs: changedModules(),
    };
  }

  return {
    convert: (_, source) => unoptimised(() => convert(source)),
    addModule: (...args) => withTypesAsNeeded(() => converter.addModule(...args)),
    complete(_, source, position) {
      program.addNodeTypes();
      return converter.complete(declarations, source, position);
    },
    inspect(_, source, position) {
      program.addNodeTypes();
      program.addDocumentation();
      return converter.inspect(declarations, source, position);
    },
    close: converter.close,
  };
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
  return { path: fileName.replace(/\.[jt]sx?$/, ".js"), data: outputText };
}
