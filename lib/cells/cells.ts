import { compileCell } from "./compile.js";
import { CompiledCells } from "./compiled-cells.js";
import { hooks } from "./hooks.js";
import { parseCell } from "./parse.js";

export type { EvaluateScript, Exports, LoadPackage } from "./compiled-cells.js";

/** Runs the cells of one notebook, on any host. */
export class Cells extends CompiledCells {
  /**
   * Resolves to the cell's last expression. Unless a package keeps it waiting, the cell starts
   * before this returns. A host that has turned the cell into JavaScript passes that as `lowered`.
   */
  async run(
    source: string,
    tags: readonly string[] = [],
    { label = "cell", lowered }: { label?: string; lowered?: string } = {},
  ): Promise<unknown> {
    const cell = (hooks.cell = { source: source.replace(/\r\n?/g, "\n"), tags });
    const parsed = parseCell(lowered ?? cell.source);
    const compiled = compileCell(parsed, cell, this.names, this.suffix);
    return this.start({ ...compiled, imports: parsed.imports }, label);
  }

  /** Loads a cell's imports, and runs none of the rest. */
  async importsOf(source: string): Promise<void> {
    for (const node of parseCell(source).imports) await this.import(node);
  }

  /** Makes another notebook's variable this one's too. */
  link(name: string, from: Cells): void {
    const shared = globalThis as Record<string, unknown>;
    const key = name + from.suffix;
    const get = (): unknown => {
      if (key in shared) return shared[key];
      throw new ReferenceError(`${name} is not defined`);
    };
    this.define(name, { get, set: (value) => (shared[key] = value) });
  }

  forget(names: string[]): void {
    for (const name of names) {
      this.names.delete(name);
      Reflect.deleteProperty(globalThis, name + this.suffix);
    }
  }
}
