import { GAP } from "../../document/wording.js";
import { fieldsOf, isList, type Scene } from "./scene.js";

/** By depth, the most parts that are listed. */
const MOST_PARTS = [32, 12, 6];
/** Deeper than that, so many more objects are opened: enough for a short linked list or tree. */
const [MOST_DEEP, MOST_DEEP_PARTS] = [10, 4];
const LONGEST = 400;

/** A value on one line, much as they would type it. A long list keeps both its ends. */
export function describe(whole: unknown, scenes: readonly Scene[]): string {
  let deep = 0;
  const text = (value: unknown, holders: unknown[]): string => {
    if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST));
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "function") return `function ${value.name}`.trim();
    if (typeof value !== "object" || value === null) return String(value);
    for (const scene of scenes) {
      const brief = scene.brief?.(value, (part) => text(part, holders));
      if (brief) return brief;
    }
    if (holders.includes(value)) return "↺";
    const inner = (part: unknown): string => text(part, [...holders, value]);
    const most = MOST_PARTS[holders.length] ?? (deep++ < MOST_DEEP ? MOST_DEEP_PARTS : 0);
    const ends = (length: number, at: (i: number) => string): string =>
      endsOf(length, most, at).join(", ");
    if (isList(value))
      return `[${ends(value.length, (i) => (i in value ? inner(value[i]) : "_"))}]`;
    if (value instanceof Error) return `${value.name}: ${value.message}`;
    const kind = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
    const parts = value instanceof Map || value instanceof Set ? [...value] : fieldsOf(value);
    const part = (i: number): string => {
      if (value instanceof Set) return inner(parts[i]);
      const [key, held] = parts[i];
      return `${value instanceof Map ? `${inner(key)} →` : `${key}:`} ${inner(held)}`;
    };
    return `${kind === "Object" ? "" : `${kind} `}{${ends(parts.length, part)}}`;
  };
  return cut(text(whole, []), LONGEST);
}

export function cut(text: string, most: number): string {
  return text.length > most ? text.slice(0, most / 2) + GAP + text.slice(1 - most / 2) : text;
}

function endsOf(length: number, most: number, at: (i: number) => string): string[] {
  const run = (first: number, count: number): string[] =>
    Array.from({ length: count }, (_, i) => at(first + i));
  if (length <= most) return run(0, length);
  return [...run(0, most / 2), GAP, ...run(length - most / 2, most / 2)];
}
