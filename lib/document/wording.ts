/** 1234567 as "1,234,567", the same in every locale. */
export function grouped(count: number | bigint): string {
  const digits = String(count);
  if (!/^-?\d{4,}$/.test(digits)) return digits;
  const first = digits.search(/\d/);
  const lead = first + ((digits.length - first) % 3 || 3);
  return digits.slice(0, lead) + digits.slice(lead).replace(/\d{3}/g, ",$&");
}

/** "1 move", "2 moves". */
export function counted(count: number | bigint, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${Number(count) === 1 ? one : many}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly unknown[], joiner: string = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const GAP = "…";

/** At most `most` items: both ends of the list, with `gap` for the middle. */
export function shortened<T, G>(items: readonly T[], most: number, gap: G): (T | G)[] {
  if (items.length <= most) return [...items];
  const half = Math.floor(most / 2);
  return [...items.slice(0, half), gap, ...items.slice(-half)];
}

/** Values with spaces between them, shortened when there are more than `most`. */
export function spaced(values: readonly unknown[], most: number = 60): string {
  return shortened(values, most, GAP).map(brief).join(" ");
}

export const LONGEST_VALUE = 120;

/** A value in full, or both its ends if it would fill lines. */
export function brief(value: unknown): string {
  const text = String(value);
  return text.length > LONGEST_VALUE ? shortened([...text], 40, GAP).join("") : text;
}

/** Someone's text, short enough to quote in a one-line message. */
export function quoted(text: unknown): string {
  const line = String(text).slice(0, 400).replace(/\s+/g, " ").trim();
  const visible = line.replace(/\p{Cc}/gu, "\uFFFD");
  return `"${visible.length > 120 ? visible.slice(0, 119) + GAP : visible}"`;
}
