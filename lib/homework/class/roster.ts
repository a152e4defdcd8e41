import { quoted } from "../../document/wording.js";
import { InputError, naming } from "../../errors.js";
import { readWholeFile } from "../../files/read.js";
import { readingsOf, type Sheet } from "./sheet.js";
import type { System } from "./systems.js";

export interface Student {
  name: string;
  id?: string;
  /** What their questions are drawn from: the id, or else the address, or else the name. */
  key: string;
  /** What an overrides file calls them: the same, as it was written. */
  reference: string;
  /** What a file's name might call them, as `words` gives it. */
  names: string[];
  /** Their IDs, logins and addresses, likewise. */
  codes: string[];
  group?: string;
  /** Their place in the sheet's rows. */
  row: number;
}

export interface Roster {
  sheet: Sheet;
  /** The place of the row that names the columns. */
  header: number;
  students: Student[];
  /** The course system that it came from, if its headings show that. */
  system?: System;
}

/** For each kind of column, the headings that it may have, likeliest first. */
const headings = {
  id: [/^(id|identifier)$/, /^((sis)?user|student)?(id|number|no)(number)?$/],
  login: [/^((sis)?login(id)?|username|netid)$/, /^e?mail(address)?$/],
  name: [/^(student|full)?name$|^student$/],
  first: [/^(first|given)names?$|^forename$/],
  last: [/^(last|family|sur)name$/],
  code: [/^orgdefinedid$/],
  group: [/^(group|team)(name)?$|^(gruppe|groupe|grupo|gruppo|groep)$/],
};
type Columns = Record<keyof typeof headings, number[]>;

/** Moodle's "Participant 123", in any language. */
const PARTICIPANT = /^\p{L}[^\d]{2,}?(\d+)$/u;
const NO_STUDENT = /^(points possible|total|average)$/;
const LARGEST_MEGABYTES = 10;

export async function readRoster(path: string): Promise<Roster> {
  const bytes = await readWholeFile(path, LARGEST_MEGABYTES);
  return naming(`cannot read ${path}`, () => rosterIn(bytes));
}

export function rosterIn(bytes: Uint8Array): Roster {
  const tables = readingsOf(bytes).flatMap((sheet) => {
    const isHeader = (row: string[]): boolean =>
      Object.values({ ...columnsIn(row), group: [] }).flat().length > 0;
    // Only Moodle's first two columns are the same in every language.
    const translated = worksheetHeader(sheet.rows);
    const header = translated >= 0 ? translated : sheet.rows.findIndex(isHeader);
    if (header < 0) return [];
    const columns = columnsIn(sheet.rows[header]);
    if (translated >= 0 && columns.id[0] !== 0) Object.assign(columns, { id: [0], name: [1] });
    const system = translated >= 0 ? "moodle" : systemOf(sheet.rows[header]);
    return [{ sheet, header, columns, system, width: sheet.rows[header].length } as const];
  });
  const [table] = tables.sort((a, b) => b.width - a.width || fullest(a.sheet) - fullest(b.sheet));
  if (!table) {
    throw new InputError('it needs a row of headings, with "Name", "ID" or "Email" among them.');
  }
  const { sheet, header, columns, system, width } = table;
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
  return { sheet, header, students: [...students.values()], system };
}

/** In Moodle's worksheet, every row under the headings begins with one word and a number. */
function worksheetHeader(rows: string[][]): number {
  const wide = rows.filter((row) => row.length > 4 && row[0].trim() && row[1].trim());
  const [header, ...rest] = wide;
  const participants = rest.filter((row) => String(row) !== String(header));
  const stems = new Set(participants.map(([first]) => first.trim().replace(/\d+$/, "")));
  if (stems.size !== 1 || !participants.every(([first]) => PARTICIPANT.test(first.trim())))
    return -1;
  const { id, ...others } = columnsIn(header);
  const isOurs = id.some((i) => i > 0) && !/\s$/.test([...stems][0]);
  return isOurs || Object.values(others).flat().includes(0) ? -1 : rows.indexOf(header);
}

function systemOf(header: string[]): System | undefined {
  const titles = header.map(words);
  if (titles.includes("end of line indicator")) return "brightspace";
  if (header.some((title) => /\[Total Pts:.*\]\s*\|\d+/.test(title))) return "blackboard";
  const isCanvas = titles[0] === "student" && titles[1] === "id" && titles.includes("section");
  return isCanvas ? "canvas" : undefined;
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
    ids[0] ||
    values("code")[0];
  if (!name || (ids.length === 0 && NO_STUDENT.test(words(name)))) return undefined;
  const [before, after] = name.split(",");
  const turned = after === undefined ? name.replace(/^(.*) (\S+)$/, "$2 $1") : `${after} ${before}`;
  const mailboxes = logins.map((login) => login.split("@")[0]);
  const codes = [...ids, ...values("code"), ...logins, ...mailboxes].map(words).filter(Boolean);
  const isNamed = !!parts || values("name").length > 0;
  // An apostrophe may be dropped from a file's name, or become a gap.
  const spellings = [name, turned].flatMap((one) => [one, one.replace(/['’]/g, " ")]);
  const names = isNamed ? [...new Set(spellings.map(words))] : [];
  const reference = ids[0] ?? logins[0] ?? name;
  const [group] = values("group");
  return { name, id: ids[0], key: words(reference), reference, names, codes, group, row };
}

function fullest({ rows }: Sheet): number {
  return rows.reduce((most, row) => Math.max(most, row.length), 0);
}
