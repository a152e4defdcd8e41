/** A value that their code gave, as JSON. What JSON cannot hold becomes `{ $: "NaN" }`. */
export type Plain = null | boolean | number | string | Plain[] | { [key: string]: Plain };

const MOST_PARTS = 200_000;
const DEEPEST = 8;
const LONGEST_SHOWN = 200;

export function toPlain(
  whole: unknown,
  mostParts: number = MOST_PARTS,
  readFields: (holder: object) => [string, unknown][] = Object.entries,
): Plain {
  if (typeof whole === "boolean") return whole;
  // Adding 0 makes −0 into 0.
  if (typeof whole === "number" && Number.isFinite(whole)) return whole + 0;
  const convert = (value: unknown, depth: number): Plain => {
    if (--mostParts < 0 || depth > DEEPEST) return { $: "…" };
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "number" && Number.isFinite(value)) return value + 0;
    if (typeof value === "function") return { $: "a function" };
    if (typeof value !== "object")
      return { $: String(value) + (typeof value === "bigint" ? "n" : "") };
    if (value instanceof Promise) return { $: "a promise" };
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const list = value as ArrayLike<unknown>;
      const length = Math.min(list.length, mostParts + 1);
      return Array.from({ length }, (_, i) => convert(list[i], depth + 1));
    }
    const isCollection = value instanceof Map || value instanceof Set;
    const fields = isCollection
      ? Object.entries({ [value.constructor.name]: [...value] })
      : readFields(value);
    return Object.fromEntries(fields.map(([key, part]) => [key, convert(part, depth + 1)]));
  };
  return convert(whole, 0);
}

/** A value as they would type it, cut if it is long. */
export function shown(value: Plain): string {
  const text = JSON.stringify(value).replace(/\{"\$":"([^"]*)"\}/g, "$1");
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}
