import type TS from "@tslab/typescript-for-tslab";
import type * as Tslab from "tslab/dist/converter.js";
import { CompileError } from "./compile-error.js";
import { needsLowering, onSourceLines, tidied } from "./lowering.js";
import { tslabModule } from "./modules.js";
import { CellProgram } from "./program.js";
import { ts, tsInTslab } from "./typescript.js";

/** The JavaScript of the cell converted last, if TypeScript had to make it. */
export interface Emitted {
  lowered?: string;
}

export interface HostedConverter {
  converter: Tslab.Converter;
  program: CellProgram;
  emitted: Emitted;
}

/**
 * tslab's converter, on a compiler host of ours. Its own host watches every file and folder it
 * reads, and builds three programs a cell where one will do. A cell with type errors makes the
 * converter throw a `CompileError`.
 */
export function createConverter(isJavaScript: boolean): HostedConverter {
  const emitted: Emitted = {};
  let program!: CellProgram;

  tsInTslab.createWatchCompilerHost = (roots: string[], options: object, system: TS.System) => {
    program = new CellProgram(roots, { ...options }, system);
    return { roots, system };
  };
  tsInTslab.createWatchProgram = (host: WatchHost) => watchProgram(host, program, emitted);
  tsInTslab.getPreEmitDiagnosticsOfFiles = checkTypes;
  // For a module cell, which no later program holds unless a cell imports it.
  tsInTslab.getPreEmitDiagnostics = (_: unknown, module: TS.SourceFile) =>
    checkTypes(program.withModule(module.fileName), [module]);
  // The cell compiler makes the script.
  tsInTslab.transpileModule = () => ({ outputText: "" });

  const tslab = tslabModule<typeof Tslab>("converter");
  const converter = tslab.createConverter({ isJS: isJavaScript });
  return { converter, program, emitted };
}

/** The user's own files that a cell imports. */
export function localModules(program: TS.Program): TS.SourceFile[] {
  return program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile && !program.isSourceFileFromExternalLibrary(file))
    .filter((file) => !/(\/__tslab__\.[jt]s|\.json)$/.test(file.fileName));
}

interface WatchHost {
  roots: string[];
  system: TS.System;
  afterProgramCreate(builder: object): void;
}

/** As much of the compiler's watch mode as tslab uses. */
function watchProgram(host: WatchHost, program: CellProgram, emitted: Emitted): object {
  const builder = {
    getProgram: () => program.current(),
    getSourceFile: (path: string) => program.boundFile(path),
    getAllDependencies: (cell: TS.SourceFile) => [cell.fileName],
    emit(cell: TS.SourceFile, write: Write, _a: never, _b: never, tslabs: TS.CustomTransformers) {
      const lowers = needsLowering(cell, program.current().getTypeChecker());
      let sourceMap = "";
      emitted.lowered = undefined;
      const collect: Write = (path, text) => {
        if (path.endsWith(".d.ts")) write("outDir/__tslab__.d.ts", text);
        else if (path.endsWith(".map")) sourceMap = text;
        else emitted.lowered = onSourceLines(text, sourceMap);
      };
      // The last argument forces out declarations whose types have no name; those become `any`.
      const emit = program.current().emit as (...args: unknown[]) => void;
      emit(cell, collect, undefined, !lowers, { ...tslabs, after: [() => tidied] }, true);
      program.keepChecker(cell);
    },
  };

  let timer: unknown;
  const rebuild = (): void => {
    timer = undefined;
    host.afterProgramCreate({ ...builder });
  };
  const changed = (): void => {
    program.reset();
    timer ??= host.system.setTimeout?.(rebuild, 0);
  };
  for (const path of host.roots) host.system.watchFile?.(path, changed);
  rebuild();
  return { updateRootFileNames: changed, close() {} };
}

type Write = (path: string, text: string) => void;

function checkTypes(program: TS.Program, files: TS.SourceFile[]): [] {
  const imported = localModules(program).filter((file) => file.fileName.endsWith(".ts"));
  const errors = [...new Set([...files, ...imported])]
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      // tslab's own first line keeps TypeScript from seeing this comment.
      ...(/^.*\n\/\/ @ts-nocheck/.test(file.text) ? [] : program.getSemanticDiagnostics(file)),
    ])
    .filter((error) => error.category === ts.DiagnosticCategory.Error && !isTopLevelAwait(error));
  if (errors.length > 0) throw new CompileError("TypeError", errors);
  return [];
}

/** tslab's compiler reports every top-level `await` as one outside an async function. */
function isTopLevelAwait({ code, file, start = 0 }: TS.Diagnostic): boolean {
  const inFunction = (node: TS.Node): boolean | undefined =>
    node.pos <= start &&
    start < node.end &&
    (ts.isFunctionLike(node) || node.forEachChild(inFunction));
  return code === 1308 && !!file && /__tslab__/.test(file.fileName) && !inFunction(file);
}
