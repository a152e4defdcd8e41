// A worksheet's rows, to and from the exact text. It knows only the form, and never the key.
import { linesOf, Unreadable } from "../input/lines.js";
import { withNotes, withoutAsides } from "./asides.js";
import { Calls, parseResults } from "./parse-results.js";
import { parseStates } from "./parse-states.js";
import { printClaims } from "./print.js";
import { isBackward } from "./result-terms.js";
import { UNCHANGED, type Claim, type Column, type Form, type State } from "./trace.js";

/** A row keeps the label that it was written with, or none, so that its meaning never changes. */
export interface SheetRow {
  step?: Claim["step"];
  state: State;
}

export interface Sheet {
  rows: SheetRow[];
  notes: string[];
}

const MOST_ROWS = 100;
const MOST_KEYS = 100;
const MOST_CHARACTERS = 20_000;

/** A trace without its key, if it is small enough to work by hand. */
export function withoutKey(trace: Form): Form | undefined {
  const { unit, columns, keys, aliases, start, names, subjects, labelWords } = trace;
  const sizes = [keys.length, ...columns.map(({ width = 0 }) => width)];
  if (Math.max(...sizes) > MOST_KEYS || (names?.length ?? 0) > MOST_ROWS) return undefined;
  const flags = { isOperations: trace.isOperations, isOneState: trace.isOneState || undefined };
  return { unit, columns, keys, aliases, start, names, subjects, labelWords, ...flags };
}

/** As JSON, which has no BigInt of its own. */
export function packForm(form: Form): string {
  return JSON.stringify(form, (_, one) => (typeof one === "bigint" ? { bigint: `${one}` } : one));
}

export function unpackForm(json: string): Form {
  return JSON.parse(json, (_, one) => (one?.bigint ? BigInt(one.bigint) : one));
}

/** Nothing, if writing the sheet back would lose any of the text. */
export function readSheet(
  written: string,
  form: Form,
  looksLikeTitle = (rest: string): boolean => !/[\p{L}\d]/u.test(rest),
): Sheet | undefined {
  if (written.length > MOST_CHARACTERS) return undefined;
  for (const { text, setAside, isSure } of withoutAsides(written, looksLikeTitle)) {
    // The parser passes over a table's column of notes.
    if (!isSure || /\bnotes?\b/i.test(text)) continue;
    try {
      const claims = linesOf(text).length > 0 ? claimsIn(text, form) : [];
      const rows = claims && rowsOf(claims, form);
      return rows && { rows, notes: setAside };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
    }
  }
}

/** A sheet has no place for a total, a result too many, or which way round a list is written. */
function claimsIn(text: string, form: Form): Claim[] | undefined {
  if (!form.isOperations) return parseStates(text, form);
  const { claims, totals } = parseResults(text, form);
  const hasSpare = claims.some(({ step }) => Number(step) > form.names!.length);
  return totals.length > 0 || hasSpare || isBackward(text) !== undefined ? undefined : claims;
}

export function writeSheet({ rows, notes }: Sheet, form: Form): string {
  const claims = rows.flatMap(({ step, state }) =>
    form.columns.map(({ name }) => ({ step, column: name, value: state[name] })),
  );
  const stated = claims.filter(({ value }) => value !== undefined);
  return withNotes(printClaims(form, stated).join("\n"), notes.join("\n"));
}

/** The rows, with one more before any result. It copies whatever is carried from step to step. */
export function withNewRow(rows: SheetRow[], form: Form): SheetRow[] {
  const at = rows.findLastIndex(({ step }) => step !== "last") + 1;
  const { step, state } = rows[at - 1] ?? { step: "start", state: {} };
  const carried = form.columns
    .filter(({ name }) => name in form.start)
    .map(({ name }) => [
      name,
      at === 0 && name === form.columns[0].name ? form.start[name] : state[name],
    ]);
  const next = typeof step === "number" ? step + 1 : step && 1;
  if (form.isOneState && rows.length === 0)
    return [{ step: "last", state: Object.fromEntries(carried) }];
  return rows.toSpliced(at, 0, { step: next, state: Object.fromEntries(carried) });
}

/** Where nothing is carried from step to step, the question itself lists the steps. */
export function isFull(rows: SheetRow[], { names, columns, start, isOneState }: Form): boolean {
  if (isOneState && rows[0]?.step === "last") return true;
  const last = names && !(columns[0].name in start) ? names.length : MOST_ROWS;
  return rows.length >= MOST_ROWS || rows.some(({ step }) => step === last);
}

/** A push has no result to give. */
export function isAsked({ step, state }: SheetRow, column: Column, form: Form): boolean {
  if (!form.isOperations || column !== form.columns[0] || state[column.name] !== undefined)
    return true;
  return new Calls(form).asked.includes(step as number);
}

function rowsOf(claims: Claim[], form: Form): SheetRow[] | undefined {
  const rows: SheetRow[] = [];
  const stepOf = (row?: SheetRow): number => (typeof row?.step === "number" ? row.step : 0);
  for (const { step, column, value } of claims) {
    const isOpen = rows.length > 0 && rows.at(-1)!.step === step && !(column in rows.at(-1)!.state);
    // A step that was left out gets a blank row.
    while (typeof step === "number" && stepOf(rows.at(-1)) + 1 < Math.min(step, MOST_ROWS)) {
      rows.push({ step: stepOf(rows.at(-1)) + 1, state: {} });
    }
    const left = rows.find(
      (row) => step !== undefined && row.step === step && !(column in row.state),
    );
    const row = left ?? (isOpen ? rows.at(-1)! : rows[rows.push({ step, state: {} }) - 1]);
    const before = rows[rows.indexOf(row) - 1]?.state ?? form.start;
    row.state[column] = value === UNCHANGED ? before[column] : value;
    if (row.state[column] === undefined || rows.length > MOST_ROWS) return undefined;
  }
  return rows;
}
