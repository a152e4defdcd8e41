import type { Account } from "../../prose/reader/account.js";
import { isTable, layoutOf, transposed, type Row, type Table } from "../../input/answer/layout.js";
import { evened, phrasesIn } from "../../prose/reader/phrases.js";
import { headerOf, plainStatements, type Statement } from "../../prose/reader/statements.js";
import type { Line } from "../../input/lines.js";
import { digitOf, labelRules, type Label } from "./grammar.js";
import type { Keys } from "./keys.js";
import { withoutMarks, wordsOf, type Vocabulary } from "./vocabulary.js";

/** The headers that say what a whole column is. Any other is a label for the values under it. */
const HEADERS = {
  pass: /^(?:(?:pass|round|iteration|step)(?: ?(?:#|no|number))?|after(?: pass)?|place|(?:sorted )?by|digit (?:place|position|used))$/i,
  bucket: /^(?:bucket|bin|queue|digit|letter|char(?:acter)?|key|r)s?(?: (?:#|no|number|value))?$/i,
  values:
    /^(?:values?|contents?|numbers|items|elements|words|list|array|sequence)\b(?! (?:after|before))/i,
  aside: /^(?:#|i|idx|index|position|pos|row|no|group|notes?|comments?)$/i,
};
type Kind = keyof typeof HEADERS;
const numberOf = (cell: string): number => Number(cell.replace(/^\(|[.)]$/g, ""));
const EMPTY = /^\W*(?:empty|none)?\W*$/i;

/** The lines of a written trace. A table becomes a line for each list, with its labels before it. */
export function traceStatements(
  question: Keys,
  vocabulary: Vocabulary,
  written: string,
  account: Account,
): Statement[] {
  const { valueOf, overlap, size } = vocabulary;
  const rules = labelRules(question);
  const plain = (text: string): string => withoutMarks(text, question);
  const labelOf = (cell: string): Label =>
    Object.assign(
      {},
      ...phrasesIn(evened(headerOf(cell.slice(0, 80))), rules).found.map(({ item }) => item),
    );
  const kindOf = (cell: string): Kind | undefined =>
    (Object.keys(HEADERS) as Kind[]).find((kind) => HEADERS[kind].test(headerOf(cell)));
  const isValue = (cell: string): boolean => valueOf(plain(cell)) !== undefined;
  const isLabel = (cell: string): boolean => !isValue(cell) && "kind" in labelOf(cell);
  const namesPass = (cell: string): boolean =>
    !isValue(cell) && (labelOf(cell).number ?? labelOf(cell).place) !== undefined;
  const valuesIn = (cells: string[]): ReturnType<typeof valueOf>[] =>
    cells.flatMap(wordsOf).map(valueOf);
  const fit = (lists: string[][]): number =>
    lists.reduce(
      (sum, list) =>
        sum +
        overlap(valuesIn(list).filter((value) => value !== undefined)) /
          Math.max(size, list.filter(Boolean).length - 1),
      0,
    ) / lists.length;
  const countsUp = (cells: string[]): boolean =>
    cells.length > 1 &&
    numberOf(cells[0]) < 2 &&
    cells.every((cell, i) => cell !== "" && numberOf(cell) === numberOf(cells[0]) + i);
  const say = (row: Line, body: string): Statement => ({ ...row, body });

  const fromLine = (line: Line): Statement[] =>
    plainStatements({ ...line, text: plain(line.text) }, account).map((statement) => ({
      ...statement,
      text: line.text,
      body:
        statement.marker && /^[-*+\s]*\d+:/.test(line.text)
          ? `${statement.marker}: ${statement.body}`
          : statement.body,
    }));

  /** A row for each pass or bucket, and a column for each thing said of it. */
  const byHeaders = (head: Row, rows: Row[]): Statement[] =>
    rows.flatMap((row) => {
      const cell = (kind: Kind): string[] =>
        row.cells.filter((text, i) => text && kindOf(head.cells[i] ?? "") === kind);
      const isBucket = (text: string): boolean =>
        digitOf(question, text) !== undefined &&
        rows.every(({ cells }) => fit([cells]) < 1 || rows.length > question.width + 1);
      const digit = cell("bucket").find(isBucket);
      const passes = [
        ...cell("pass").map((text) => text.replace(/^\d+\b(?!'?s)/, "pass $&")),
        ...cell("bucket").filter(namesPass),
      ];
      const lists = row.cells.flatMap((text, i) => {
        const header = head.cells[i] ?? "";
        const role =
          /^start$/i.test(header) && digit !== undefined ? "starts" : labelOf(header).role;
        if (
          EMPTY.test(text) ||
          (kindOf(header) &&
            kindOf(header) !== "values" &&
            !(/s$/i.test(header) && kindOf(header) === "bucket" && text !== digit))
        )
          return [];
        if (role === "counts" || role === "starts" || role === "ends")
          return `${role}${digit === undefined ? "" : `[${digit}]`}: ${text}`;
        return digit === undefined
          ? `${role ?? ""} ${role ? ":" : ""} ${text}`
          : `bucket ${digit}: ${text}`;
      });
      return [passes.join(" "), ...lists].map((body) => say(row, body));
    });

  /** A row for each list. Under a row of digits, each cell is a bucket. */
  const byRows = (all: Row[]): Statement[] => {
    const [head, ...body] = all;
    const digits = head.cells.map((cell) => digitOf(question, cell));
    const named = digits.filter((digit) => digit !== undefined);
    const isDigits =
      named.length > 1 &&
      named.length >= head.cells.filter(Boolean).length - 1 &&
      named.every((digit, i) => i === 0 || digit > named[i - 1]);
    const isHead =
      isDigits || countsUp(head.cells.slice(1))
        ? fit([head.cells]) < 1 || (!isValue(head.cells[0]) && !isLabel(head.cells[0]))
        : head.cells.every((cell) => !isValue(cell) && wordsOf(cell).filter(isValue).length === 0);
    const rows = isHead ? body : all;
    const firsts = rows.map(({ cells }) => cells[0]);
    const isNumbered = countsUp(firsts) && rows.every(({ cells }) => valuesIn(cells).length > size);
    const hasLabels =
      isNumbered ||
      (isHead && isDigits && digits[0] === undefined) ||
      rows.every(
        ({ cells }) => cells.length < 3 && digitOf(question, cells[0]) !== undefined && size > 2,
      );
    return rows.flatMap((row) => {
      const [first, ...rest] = row.cells;
      if (kindOf(first) === "aside" || (row !== head && row.cells.join() === head.cells.join()))
        return [];
      const isLabelled = hasLabels || !wordsOf(first).every(isValue);
      const cells = isLabelled ? rest : row.cells;
      const name = !isLabelled
        ? ""
        : /^\(?\d+[.)]?$/.test(first) &&
            (isHead || isNumbered) &&
            kindOf(head.cells[0]) !== "bucket"
          ? `pass ${numberOf(first)}`
          : first;
      const role = /^start$/i.test(name) && fit([cells]) < 1 ? "starts" : labelOf(name).role;
      const isTally = role === "counts" || role === "starts" || role === "ends";
      const isDealt =
        isHead &&
        isDigits &&
        (isTally ||
          kindOf(head.cells[0]) === "bucket" ||
          cells.filter((cell) => !EMPTY.test(cell)).length !== named.length ||
          cells.some((cell) => wordsOf(cell).length > 1) ||
          fit([cells]) < 0.6);
      if (!isDealt || kindOf(head.cells[0]) === "aside")
        return say(row, `${name}${name && ":"} ${cells.join(", ")}`);
      const buckets = row.cells.flatMap((cell, i) =>
        EMPTY.test(cell) || digits[i] === undefined
          ? []
          : `${isTally ? `${role}[${digits[i] || "_"}]` : `bucket ${digits[i] || "_"}`}: ${cell}`,
      );
      return say(row, [isTally ? "" : name, ...buckets].join(" ; "));
    });
  };

  const fromTable = (table: Table): Statement[] => {
    const typed = table.head ? [table.head, ...table.rows] : table.rows;
    // A label may share the first cell with a value.
    const isLabelled = typed.every(
      ({ cells }) => cells.length > 2 && /^[^:]{2,}: *\S/.test(cells[0]) && !cells[1].includes(":"),
    );
    const all = typed.map(({ cells: [first, ...rest], ...row }) => ({
      ...row,
      cells: [...(isLabelled ? first.split(/: */) : [first]), ...rest].map(plain),
    }));
    const [head, ...rows] = all;
    const { head: first, rows: others } = transposed({ rows: all });
    const columns = [first!, ...others];
    const named = head.cells.filter((cell) => kindOf(cell) || isLabel(cell));
    const isDown =
      fit(others.map(({ cells }) => cells)) >
      Math.max(0.6, fit((rows.length > 1 ? rows : all).map(({ cells }) => cells)));
    if (
      head.cells.slice(1).some(namesPass) ||
      (isDown && !named.some((cell) => kindOf(cell) === "values" || kindOf(cell) === "bucket"))
    ) {
      const isIndex = ({ cells }: Row): boolean => countsUp(cells) && fit([cells]) < 1;
      return byRows(isIndex(columns[0]) && !countsUp(head.cells) ? others : columns);
    }
    if (named.length > 1 && named.some(kindOf) && !head.cells.some(isValue))
      return byHeaders(head, rows);
    const isRuled = typed.some(({ text }) => /[|\t]/.test(text)) || !!table.head;
    const isPlain =
      !isRuled &&
      !countsUp(first!.cells.slice(-rows.length)) &&
      !countsUp(head.cells.slice(1)) &&
      !countsUp(first!.cells);
    return isPlain ? typed.flatMap(fromLine) : byRows(all);
  };

  const isHeader = (cell: string): boolean =>
    !!kindOf(cell) ||
    (isLabel(cell) && wordsOf(cell).filter(isValue).length < 2 && !/:./.test(cell)) ||
    /^(?:bucket|bin) ?\w$/i.test(cell);
  return layoutOf(written, {
    isHeader,
    isValue: (cell) => isValue(cell) || /^(?:\d+|-)$/.test(cell),
  }).flatMap((part) => (isTable(part) ? fromTable(part) : fromLine(part)));
}
