/** What can be pushed, queued or sorted. Whole numbers are BigInts only when they must be. */
export type Value = number | bigint | string;

export const MOST_VALUES = 1_000_000;

/** One form for each whole number, so that equal values are `===`. */
export function canonical<T extends Value>(value: T): T | number {
  if (typeof value === "bigint" && Number.isSafeInteger(Number(value))) return Number(value);
  return value === 0 ? 0 : value;
}

/** Numbers by size, words by character code. */
export function compareValues(a: Value, b: Value): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function isSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((value, i) => value === b[i]);
}
