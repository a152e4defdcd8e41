export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isLines(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((line) => typeof line === "string");
}

export function mapValues<From, To>(
  object: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(object).map(([k, value]) => [k, change(value, k)]));
}

export function without(object: object, ...keys: string[]): JsonObject {
  const rest: JsonObject = { ...object };
  for (const key of keys) delete rest[key];
  return rest;
}

/** A copy with U+FFFD for each half of a surrogate pair, which Jupyter can neither save nor open. */
export function wellFormed<T>(value: T): T {
  // JSON escapes a surrogate only when it stands alone.
  return JSON.parse(
    JSON.stringify(value).replace(/(\\\\)|\\ud[89a-f]../g, (_, backslash) => backslash ?? "\ufffd"),
  );
}

/**
 * Where an object or list keeps the numbers that JavaScript would write back differently, such
 * as `1.0`, `NaN` or a 20-digit id: by key, as the file spelled them.
 */
export const numberSpellings = Symbol("number spellings");
export type Spelled = { [numberSpellings]?: Map<string, string> };
