import { isBuiltin } from "node:module";
import { join, parse, posix } from "node:path";
import type TS from "@tslab/typescript-for-tslab";
import { commonNodeGlobals, newerArrayMethods } from "./built-in-types.js";
import { standardLibrary, standardLibraryText, withoutDocumentation } from "./declaration-files.js";
import { KeptChecker } from "./kept-checker.js";
import { isProvided, nodeTypesRoot, providedTypes } from "./packages.js";
import { ts } from "./typescript.js";

/** The files that the compiler sees for a cell. Each is read once and kept until it changes. */
export class CellProgram {
  /** The file that each relative import means, by the path as it was written. */
  readonly meanings = new Map<string, string>();
  /** Set when a cell, or a declaration before it, looks for anything that we do not provide. */
  looksOutside = false;
  private readonly files = new Map<string, TS.SourceFile>();
  private readonly resolved = new Map<string, TS.ResolvedModuleWithFailedLookupLocations>();
  private readonly options: TS.CompilerOptions;
  private readonly host: TS.CompilerHost;
  private readonly builtIns: string;
  private readonly checkers: KeptChecker;
  private program?: TS.Program;
  private isDocumented = false;

  constructor(
    private readonly cellFiles: string[],
    options: TS.CompilerOptions,
    private readonly system: TS.System,
  ) {
    this.checkers = new KeptChecker(cellFiles);
    this.builtIns = join(system.getCurrentDirectory(), "__built_in__.d.ts").replaceAll("\\", "/");
    this.options = {
      ...options,
      lib: [standardLibrary],
      // A cell may import from any folder.
      rootDir: parse(this.builtIns).root,
      types: [],
      typeRoots: [nodeTypesRoot],
      // For lowering.ts.
      preserveConstEnums: true,
      sourceMap: true,
      newLine: ts.NewLineKind.CarriageReturnLineFeed,
      allowImportingTsExtensions: true,
    };
    this.host = {
      ...ts.createCompilerHost(this.options),
      fileExists: system.fileExists,
      getSourceFile: (path) => this.file(path),
      resolveModuleNameLiterals: (names, from) => names.map(({ text }) => this.resolve(text, from)),
    };
  }

  /** Forgets the cell. The next program is built only when asked for. */
  reset(): void {
    // tslab alters the files that it has checked. Until then, they need not be parsed again.
    if (this.program) for (const path of this.cellFiles) this.files.delete(path);
    this.program = undefined;
  }

  /** Switches between Node's full declarations and the few that most cells need. */
  useNodeTypes(isWanted: boolean): void {
    if (isWanted === Boolean(this.options.types?.length)) return;
    this.options.types = isWanted ? ["node"] : [];
    this.files.delete(this.builtIns);
  }

  /** Reads the declarations again, this time with their comments. */
  addDocumentation(): void {
    if (!this.isDocumented) this.files.clear();
    this.isDocumented = true;
  }

  current(): TS.Program {
    if (this.program) return this.program;
    const fresh = ts.createProgram([this.builtIns, ...this.cellFiles], this.options, this.host);
    return (this.program = this.checkers.programFor(fresh));
  }

  withModule(path: string): TS.Program {
    return ts.createProgram([this.builtIns, path], this.options, this.host);
  }

  /** Call this when a cell has been converted, so that the next can use what its checker learnt. */
  keepChecker(cell: TS.SourceFile): void {
    this.checkers.keep(this.current(), cell);
  }

  /** A file with its top-level names worked out, which needs no program. */
  boundFile(path: string): TS.SourceFile | undefined {
    const file = this.file(path);
    const { bindSourceFile } = ts as unknown as Record<string, (...args: unknown[]) => void>;
    if (file) bindSourceFile(file, this.options);
    return file;
  }

  private file(path: string): TS.SourceFile | undefined {
    const known = this.files.get(path);
    if (known?.isDeclarationFile && !this.cellFiles.includes(path)) return known;
    const text = this.textOf(path);
    if (text === undefined) return undefined;
    if (text !== known?.text) {
      this.files.set(path, ts.createSourceFile(path, text, ts.ScriptTarget.ES2022));
    }
    return this.files.get(path);
  }

  private textOf(path: string): string | undefined {
    if (path === this.builtIns) {
      return newerArrayMethods + (this.options.types?.length ? "" : commonNodeGlobals);
    }
    const text = standardLibraryText(path) ?? this.system.readFile(path);
    return text && !this.isDocumented ? withoutDocumentation(path, text) : text;
  }

  private resolve(name: string, from: string): TS.ResolvedModuleWithFailedLookupLocations {
    if (Object.hasOwn(providedTypes, name)) {
      const resolvedFileName = providedTypes[name].replaceAll("\\", "/");
      return { resolvedModule: { resolvedFileName, extension: ts.Extension.Dts } };
    }
    // Node's declarations name these, and no package can take their place.
    if (isBuiltin(name)) return { resolvedModule: undefined };
    const key = `${from}\0${name}`;
    const found =
      this.resolved.get(key) ?? ts.resolveModuleName(name, from, this.options, this.host);
    const { resolvedFileName = "" } = found.resolvedModule ?? {};
    if (this.cellFiles.includes(from) && !isProvided(resolvedFileName)) this.looksOutside = true;
    if (name.startsWith(".") && /(?<!\.d)\.[jt]sx?$/.test(resolvedFileName)) {
      this.meanings.set(posix.join(from, "..", name), resolvedFileName);
    }
    // The user may yet create or install what their own file failed to find.
    if (found.resolvedModule || from.endsWith(".d.ts")) this.resolved.set(key, found);
    return found;
  }
}
