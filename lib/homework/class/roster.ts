import { quoted } from "../../document/wording.js";
import { InputError, naming } from "../../errors.js";
import { readWholeFile } from "../../files/read.js";
import { readingsOf, type Sheet } from "./sheet.js";

export interface Student {
  name: string;
  id?: string;
  /** What their questions are drawn from: the id, or else the address, or else the name. */
  key: string;
  /** Everything that a file's name might call them, as `words` gives it. */
  aliases: string[];
  /** Their place in the sheet's rows. */
  row: number;
}

export interface Roster {
  sheet: Sheet;
  /** The place of the row that names the columns. */
  header: number;
  students: Student[];
}

/** For each kind of column, the headings that it may have, likeliest first. */
const headings = {
  id: [/^(id|identifier)$/, /^((sis)?user|student)?(id|number|no)(number)?$/],
  login: [/^((sis)?login(id)?|username|netid)$/, /^e?mail(address)?$/],
  name: [/^(student|full)?name$|^student$/],
  first: [/^(first|given)names?$|^forename$/],
  last: [/^(last|family|sur)name$/],
};
type Columns = Record<keyof typeof headings, number[]>;

/** Moodle's "Participant 123", in any language. */
const PARTICIPANT = /^\p{L}[^\d]{4,}?(\d+)$/u;
const LARGEST_MEGABYTES = 10;

export async function readRoster(path: string): Promise<Roster> {
  const bytes = await readWholeFile(path, LARGEST_MEGABYTES);
  return naming(`cannot read ${path}`, () => rosterIn(bytes));
}

export function rosterIn(bytes: Uint8Array): Roster {
  const tables = readingsOf(bytes).flatMap((sheet) => {
    const isHeader = (row: string[]): boolean => Object.values(columnsIn(row)).flat().length > 0;
    // Only Moodle's first two columns are the same in every language.
    const translated =
      sheet.rows.findIndex((row) => row.length > 4 && PARTICIPANT.test(row[0])) - 1;
    const header = translated >= 0 ? translated : sheet.rows.findIndex(isHeader);
    if (header < 0) return [];
    const columns = columnsIn(sheet.rows[header]);
    if (translated >= 0 && columns.id[0] !== 0) Object.assign(columns, { id: [0], name: [1] });
    return [{ sheet, header, columns, width: sheet.rows[header].length }];
  });
  const [table] = tables.sort((a, b) => b.width - a.width || fullest(a.sheet) - fullest(b.sheet));
  if (!table) {
    throw new InputError('it needs a row of headings, with "Name", "ID" or "Email" among them.');
  }
  const { sheet, header, columns, width } = table;
  const students = new Map<string, Student>();
  for (let row = header + 1; row < sheet.rows.length; row++) {
    if (sheet.rows[row].slice(width).some((cell) => cell.trim())) {
      throw new InputError(
        `row ${row + 1} has more values than there are headings. Put quotation marks around a value that holds ${quoted(sheet.delimiter)}.`,
      );
    }
    const student =
      String(sheet.rows[row]) !== String(sheet.rows[header]) &&
      studentIn(sheet.rows[row], row, columns);
    if (!student) continue;
    const twin = students.get(student.key);
    if (twin) {
      throw new InputError(
        `rows ${twin.row + 1} and ${row + 1} are both ${quoted(student.id ?? student.name)}. Give each student one row, and an ID of their own.`,
      );
    }
    students.set(student.key, student);
  }
  if (students.size === 0) throw new InputError("it lists no student.");
  return { sheet, header, students: [...students.values()] };
}

/** Text as lower-case words without accents, so that two spellings of a name are equal. */
export function words(text: string): string {
  const plain = text
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();
  // A spreadsheet drops the zeros that begin a number.
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? [])
    .map((word) => word.replace(/^0+(?=\d+$)/, ""))
    .join(" ");
}

function columnsIn(row: string[]): Columns {
  const titles = row.map((cell) => words(cell).replaceAll(" ", ""));
  const matching = (pattern: RegExp): number[] =>
    titles.flatMap((title, i) => (pattern.test(title) ? [i] : []));
  const entries = Object.entries(headings).map(([kind, all]) => [kind, all.flatMap(matching)]);
  return Object.fromEntries(entries);
}

function studentIn(cells: string[], row: number, columns: Columns): Student | undefined {
  const values = (kind: keyof Columns): string[] =>
    columns[kind]
      .map((i) => (cells[i] ?? "").normalize().replace(/\s+/g, " ").trim())
      .filter(words);
  const ids = values("id").map((id) => {
    const isMoodles = cells.length > 4 && /^\D+ \d+$|^\D{9,}\d+$/.test(id);
    // Some programs save 1001 as 1001.0.
    return (isMoodles && PARTICIPANT.exec(id)?.[1]) || id.replace(/^(\d+)[.,]0+$/, "$1");
  });
  const logins = values("login");
  const parts = [values("first")[0], values("last")[0]].filter(Boolean).join(" ");
  const name =
    (columns.last.length > 0 && columns.first.length === 0
      ? [...values("name"), parts].join(" ").trim()
      : parts || values("name")[0]) ||
    logins[0] ||
    ids[0];
  if (!name || (ids.length === 0 && words(name) === "points possible")) return undefined;
  const [before, after] = name.split(",");
  const turned = after === undefined ? name.replace(/^(.*) (\S+)$/, "$2 $1") : `${after} ${before}`;
  const mailboxes = logins.map((login) => login.split("@")[0]);
  const aliases = [...ids, ...mailboxes, name, turned].map(words).filter(Boolean);
  return { name, id: ids[0], key: words(ids[0] ?? logins[0] ?? name), aliases, row };
}

function fullest({ rows }: Sheet): number {
  return rows.reduce((most, row) => Math.max(most, row.length), 0);
}
