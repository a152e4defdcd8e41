import { grid, type Table } from "./model.js";
import { insist } from "../errors.js";
import { grouped } from "./wording.js";

/** A table with a row for each object and a column for each property. */
export function table(rows: readonly object[]): Table {
  insist(
    Array.isArray(rows) && rows.every((row) => Object(row) === row),
    "table needs a list of objects, one for each row, as in table([{ n: 1, moves: 2 }]).",
  );
  const head = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return grid(
    head,
    rows.map((row) => head.map((name) => cellText((row as Record<string, unknown>)[name]))),
  );
}

function cellText(value: unknown): string {
  if (Array.isArray(value)) return value.join(" ");
  if (typeof value === "bigint" || Number.isInteger(value)) return grouped(value as number);
  if (typeof value !== "number") return String(value ?? "");
  return Math.abs(value) >= 100 ? grouped(Math.round(value)) : value.toPrecision(3);
}
