/** Array methods that Node 20 has and that tslab's TypeScript 5.0 predates. */
export const newerArrayMethods = [
  ...["Array", "ReadonlyArray"].map(
    (name) => `interface ${name}<T> {
      /** A sorted copy. */
      toSorted(compare?: (a: T, b: T) => number): T[];
      /** A reversed copy. */
      toReversed(): T[];
      /** A copy with some items removed or replaced. */
      toSpliced(start: number, deleteCount?: number, ...items: T[]): T[];
      /** A copy with one item replaced. */
      with(index: number, value: T): T[];
    }`,
  ),
  ..."Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float32 Float64".split(" ").map(
    (kind) => `interface ${kind}Array {
      toSorted(compare?: (a: number, b: number) => number): ${kind}Array;
      toReversed(): ${kind}Array;
      with(index: number, value: number): ${kind}Array;
    }`,
  ),
].join("\n");

/**
 * As much of Node as most cells use. Node's full declarations take longer to read than the rest
 * of start-up together, so they replace these only when a cell does not compile without them.
 */
export const commonNodeGlobals = `
  interface Console {
    log(...values: any[]): void;
    info(...values: any[]): void;
    warn(...values: any[]): void;
    error(...values: any[]): void;
    assert(condition: any, message?: string, ...values: any[]): void;
    table(rows: any, columns?: readonly string[]): void;
    time(label?: string): void;
    timeEnd(label?: string): void;
  }
  declare var console: Console;
  interface Performance { now(): number }
  declare var performance: Performance;
  declare function structuredClone<T>(value: T): T;
`;
