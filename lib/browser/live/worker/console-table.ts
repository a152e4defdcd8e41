import { inspect } from "node-inspect-extracted";

/** What Node's `console.table` draws, or nothing for a value that has no rows. */
export function tableText(data: unknown, only?: readonly string[]): string | undefined {
  if (!isObject(data)) return undefined;
  if (data instanceof Map || data instanceof Set) {
    const isMap = data instanceof Map;
    const rows = [...data].map((item, i) => [i, ...(isMap ? item : [item])].map(cellText));
    return boxed([["(iteration index)", ...(isMap ? ["Key"] : []), "Values"], ...rows]);
  }
  const items = Object.values(data);
  const keys = only ?? Object.keys(Object.assign({}, ...items.filter(isObject)));
  const hasPlain = !only && !items.every(isObject);
  const rows = Object.entries(data).map(([index, item]) => [
    index,
    ...keys.map((key) => (isObject(item) && Object.hasOwn(item, key) ? cellText(item[key]) : "")),
    ...(hasPlain ? [isObject(item) ? "" : cellText(item)] : []),
  ]);
  return boxed([["(index)", ...keys, ...(hasPlain ? ["Values"] : [])], ...rows]);
}

function cellText(value: unknown): string {
  const isWide = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isWide ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

function boxed([head, ...rows]: string[][]): string {
  const widths = head.map((name, i) =>
    rows.reduce((widest, row) => Math.max(widest, row[i].length), name.length),
  );
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const line = (row: string[]): string =>
    `│ ${row.map((text, i) => text.padEnd(widths[i])).join(" │ ")} │`;
  return [rule("┌┬┐"), line(head), rule("├┼┤"), ...rows.map(line), rule("└┴┘")].join("\n");
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
