// Fills one column of the sheet that the teacher downloaded, and leaves the rest as it was.
import { listed, quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { words, type Roster } from "./roster.js";
import type { Row } from "./rows.js";
import { sheetText } from "./sheet.js";

export interface Column {
  index: number;
  heading: string;
  /** What the course system thinks the work is out of. */
  outOf?: number;
}

/** `titles` are what the homework may be called. A column that is not there yet is added. */
export function columnFor(roster: Roster, titles: string[], wanted?: string): Column {
  const { sheet, header, students } = roster;
  const headings = sheet.rows[header];
  // Canvas puts the assignment's number after its title.
  const named = (title: string): number =>
    headings.findIndex((one) =>
      [one, one.replace(/\(\d+\)\s*$/, "")].map(words).includes(words(title)),
    );
  const usual = wanted ? [wanted] : [...titles, "Grade", "Mark", "Score"];
  const index = usual.map(named).find((found) => found >= 0);
  const isMoodle =
    headings.length > 4 &&
    students.every(
      ({ row, id }) => sheet.rows[row][0].trim() !== id && sheet.rows[row][0].trim().endsWith(id!),
    );
  if (index === undefined && (wanted || isMoodle)) {
    const problem = wanted
      ? `has no column ${quoted(wanted)}`
      : "needs --column, to say where the marks go";
    throw new InputError(`The roster ${problem}. Its columns are ${listed(headings.map(quoted))}.`);
  }
  if (index === undefined) return { index: headings.length, heading: titles[0] };
  const possible = sheet.rows.find(([first]) => words(first) === "points possible")?.[index];
  const stated = isMoodle ? sheet.rows[students[0].row][index + 1] : possible;
  const outOf = Number(stated?.replace(",", ".")) || undefined;
  return { index, heading: headings[index], outOf };
}

/** A student with no marked hand-in, or who is excused, keeps what their cell held. */
export function gradebookText({ sheet, header }: Roster, column: Column, marks: Row[]): string {
  const rows = sheet.rows.map((cells) => [...cells]);
  const put = (row: number, text: string): void => {
    while (rows[row].length <= column.index) rows[row].push("");
    if (text && rows[row][column.index].trim().toUpperCase() !== "EX")
      rows[row][column.index] = text;
  };
  const width = rows[header].length;
  rows.forEach((cells, row) => row > header && cells.length === width && put(row, ""));
  put(header, column.heading);
  for (const { student, status, score } of marks) {
    const text = String(score).replace(".", sheet.delimiter === ";" ? "," : ".");
    if (student && status === "marked") put(student.row, text);
  }
  return sheetText({ ...sheet, rows });
}
