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
  /** It is new, and goes before the column that is there now. */
  isInserted?: boolean;
}

/** What Canvas, Blackboard and Brightspace put after an assignment's title. */
const SUFFIX = /\(\d+\)\s*$|\[Total Pts:.*$|Points Grade\s*(<.*)?$/;
const MOST_POINTS = /(?:Total Pts:(?: up to)?|MaxPoints:)\s*([\d.,]+)/;

/** `titles` are what the homework may be called. A column that is not there yet is added. */
export function columnFor(roster: Roster, titles: string[], wanted?: string): Column {
  const { sheet, header, students, system } = roster;
  const headings = sheet.rows[header];
  const named = (title: string): number[] =>
    headings.flatMap((one, i) =>
      [one, one.replace(SUFFIX, "")].map(words).includes(words(title)) ? [i] : [],
    );
  const usual = wanted ? [wanted] : [...titles, "Grade", "Mark", "Score"];
  const [index, twin] = usual.map(named).find((found) => found.length > 0) ?? [];
  // A new column is refused by Moodle, and is taken for text by Blackboard.
  const mayAdd = !wanted && system !== "moodle" && system !== "blackboard";
  if (index === undefined ? !mayAdd : twin !== undefined && headings[twin] !== headings[index]) {
    const problem =
      wanted && index === undefined
        ? `has no column ${quoted(wanted)}`
        : "needs --column, with the whole heading, to say where the marks go";
    throw new InputError(`The roster ${problem}. Its columns are ${listed(headings.map(quoted))}.`);
  }
  if (index === undefined && system === "brightspace") {
    const last = headings.map(words).indexOf("end of line indicator");
    return { index: last, heading: `${titles[0]} Points Grade`, isInserted: true };
  }
  if (index === undefined) return { index: headings.length, heading: titles[0] };
  const possible = sheet.rows.find(([first]) => words(first) === "points possible")?.[index];
  const stated =
    system === "moodle"
      ? sheet.rows[students[0].row][index + 1]
      : (MOST_POINTS.exec(headings[index])?.[1] ?? possible);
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
  rows.forEach((cells, row) => {
    if (row < header || cells.length !== width) return;
    if (column.isInserted) cells.splice(column.index, 0, "");
    put(row, "");
  });
  put(header, column.heading);
  for (const { student, status, score } of marks) {
    const text = String(score).replace(".", sheet.delimiter === ";" ? "," : ".");
    if (student && status === "marked") put(student.row, text);
  }
  return sheetText({ ...sheet, rows });
}
