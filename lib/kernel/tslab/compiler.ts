import { posix } from "node:path";
import type TS from "@tslab/typescript-for-tslab";
import type { SideOutput } from "tslab/dist/converter.js";
import type { Executor } from "tslab/dist/executor.js";
import type * as TslabMetadata from "tslab/dist/metadata.js";
import { pastedJava } from "../../cells/java-habits.js";
import type { Check, Context, FreshCheck, Passed } from "../checks/check.js";
import { readCellSyntax } from "./cell-syntax.js";
import { CompileError } from "./compile-error.js";
import { createConverter, type HostedConverter, localModules } from "./converter.js";
import { withLostDeclarations } from "./lost-declarations.js";
import { tslabModule } from "./modules.js";
import { ts } from "./typescript.js";

/**
 * Checks cells with tslab's converter. A result depends on the cell and its context, and never on
 * what was asked before, so that it can be kept.
 */
export class Compiler {
  private readonly hosted: HostedConverter;
  private readonly transpiled = new WeakSet<TS.SourceFile>();

  constructor(private readonly isJavaScript: boolean) {
    this.hosted = createConverter(isJavaScript);
  }

  check(source: string, context: Context): FreshCheck {
    const { program } = this.hosted;
    program.looksOutside = false;
    const check = this.verdictOn(source, context);
    const hasOwnFiles = program.looksOutside;
    const modules = hasOwnFiles && !("refusal" in check) ? this.changedModules() : [];
    return { check, modules, isRepeatable: !hasOwnFiles };
  }

  warmUp(source: string, context: Context): Check {
    return this.verdictOn(source, context);
  }

  /** What tslab needs to answer Tab and Shift+Tab. */
  helperFor({ declarations }: Context): Pick<Executor, "complete" | "inspect"> {
    const { converter, program } = this.hosted;
    program.useNodeTypes(true);
    return {
      complete: (source, position) => converter.complete(declarations, source, position),
      inspect(source, position) {
        program.addDocumentation();
        return converter.inspect(declarations, source, position);
      },
    };
  }

  private verdictOn(source: string, context: Context): Check {
    const metadata = tslabModule<typeof TslabMetadata>("metadata").getCodeMetadata(source);
    // tslab would skip such a cell and report success.
    if (metadata.mode === "browser") {
      return refusal("Cells run in Node. Remove @browser from the cell's first comment.");
    }
    try {
      if (metadata.module) return this.addModule(source, metadata, context);
      const { code, errors } = readCellSyntax(source.replace(/\r\n?/g, "\n"), this.isJavaScript);
      if (errors.length === 0) return this.convert(code, context);
      const pasted = pastedJava(source);
      if (pasted) return refusal(pasted);
      throw new CompileError("SyntaxError", errors);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      return { refusal: { ename: error.name, evalue: error.message, traceback: error.report } };
    }
  }

  private convert(code: string, context: Context): Passed {
    const { converter, emitted } = this.hosted;
    const [{ declOutput = "" }, hasNodeTypes] = this.withTypesAsNeeded(context, () =>
      converter.convert(context.declarations, code),
    );
    const { declarations, declared } = withLostDeclarations(context.declarations, declOutput);
    return { context: { ...context, declarations, hasNodeTypes }, declared, ...emitted };
  }

  private addModule(
    source: string,
    metadata: TslabMetadata.CodeMetadata,
    context: Context,
  ): Passed {
    // The module is held only by this process.
    this.hosted.program.looksOutside = true;
    const [, hasNodeTypes] = this.withTypesAsNeeded(context, () =>
      this.hosted.converter.addModule(metadata.module!, source, metadata),
    );
    const { declared } = withLostDeclarations("", context.declarations);
    return { context: { ...context, hasNodeTypes }, declared, lowered: "" };
  }

  /** Also tells whether Node's full declarations were used. */
  private withTypesAsNeeded<T>({ hasNodeTypes }: Context, compile: () => T): [T, boolean] {
    const { program } = this.hosted;
    try {
      program.useNodeTypes(hasNodeTypes);
      return [compile(), hasNodeTypes];
    } catch (error) {
      if (hasNodeTypes || !(error instanceof CompileError)) throw error;
      program.useNodeTypes(true);
      return [compile(), true];
    }
  }

  private changedModules(): SideOutput[] {
    const { program } = this.hosted;
    const changed = localModules(program.current()).filter((file) => !this.transpiled.has(file));
    for (const file of changed) this.transpiled.add(file);
    return [...changed.map(toCommonJs), ...[...program.meanings].flatMap(toAlias)];
  }
}

function refusal(evalue: string): Check {
  return { refusal: { ename: "SyntaxError", evalue, traceback: [`SyntaxError: ${evalue}`] } };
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
