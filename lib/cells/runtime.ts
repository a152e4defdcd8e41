/** The object that holds every top-level name. A use of `x` becomes `$shared.x`. */
export const shared = "$shared";

/** What a compiled cell is given. Checks that read a function's source skip names with `__`. */
export interface CellRuntime {
  [shared]: Record<string, unknown>;
  __share(name: string, value: unknown, writable: boolean): void;
  /** Shares a `var`, which has no one place where it gets its value, so it stays in its cell. */
  __shareVariable(name: string, get: () => unknown, set: (value: unknown) => void): void;
  /** `names` pairs each local name with a member of the package, or with `*` for all of it. */
  __import(id: string, names: [local: string, member: string][]): Promise<void>;
  __load(id: string): Promise<unknown>;
  __guard(): void;
}

export type CompiledCell = (runtime: CellRuntime) => Promise<unknown>;

/** The global through which a cell's script hands over its function. */
export const handOver = "__cell";
