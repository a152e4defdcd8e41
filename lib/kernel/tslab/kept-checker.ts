import type TS from "@tslab/typescript-for-tslab";
import { ts } from "./typescript.js";

/** A checker holds on to every cell that it has seen. */
const MOST_CELLS = 100;

/** Parts of the compiler that it does not declare. The version is pinned. */
type File = TS.SourceFile & { path: string; moduleAugmentations: unknown[] };
type Checker = TS.TypeChecker & { getDiagnostics(file: TS.SourceFile): unknown[] };

/**
 * A new checker works out the types of the libraries again, which is most of a small cell's time.
 * A cell is a module, so the last cell's checker can check it if nothing around it has changed.
 */
export class KeptChecker {
  private kept?: TS.Program;
  private cells = 0;

  constructor(private readonly cellFiles: string[]) {}

  /** The program to ask about the cell in `fresh`. */
  programFor(fresh: TS.Program): TS.Program {
    const { kept } = this;
    this.kept = undefined;
    if (!kept || ++this.cells % MOST_CELLS === 0 || !this.isAlike(kept, fresh)) return fresh;
    for (const file of this.cellsIn(fresh)) {
      (ts as unknown as Record<string, (...args: unknown[]) => void>).bindSourceFile(
        file,
        fresh.getCompilerOptions(),
      );
      // A program remembers a file's errors by this.
      file.path += `.${this.cells}`;
    }
    return kept;
  }

  /** A checker that found anything, even something ignored, would report it for the next cell too. */
  keep(program: TS.Program, cell: TS.SourceFile): void {
    if ((program.getTypeChecker() as Checker).getDiagnostics(cell).length === 0)
      this.kept = program;
  }

  private isAlike(kept: TS.Program, fresh: TS.Program): boolean {
    const [before, now] = [kept, fresh].map((program) =>
      program.getSourceFiles().filter((file) => !this.cellFiles.includes(file.fileName)),
    );
    const cells = [kept, fresh].flatMap((program) => this.cellsIn(program));
    return (
      before.length === now.length &&
      before.every((file, i) => file === now[i]) &&
      cells.every((file) => file.moduleAugmentations.length === 0)
    );
  }

  private cellsIn(program: TS.Program): File[] {
    return program
      .getSourceFiles()
      .filter((file) => this.cellFiles.includes(file.fileName)) as File[];
  }
}
