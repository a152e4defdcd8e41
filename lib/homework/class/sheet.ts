// A class list as a spreadsheet saves it, and the same sheet written back.
import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { isUtf8 } from "node:buffer";
import { InputError } from "../../errors.js";
import { plainText } from "../../files/decode.js";

export interface Sheet {
  rows: string[][];
  delimiter: string;
  lineEnd: string;
  bom: boolean;
}

/** The file as each usual delimiter would have it. */
export function readingsOf(bytes: Uint8Array): Sheet[] {
  const text = plainText(bytes, "it");
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  // What was in another encoding is written as UTF-8, which Excel knows only by this mark.
  const bom = bytes[0] === 0xef || !isUtf8(bytes);
  let fault: CsvError | undefined;
  const readings = [",", ";", "\t"].flatMap((delimiter) => {
    try {
      const options = { delimiter, relax_column_count: true, relax_quotes: true };
      const rows = parse(text, { ...options, record_delimiter: ["\r\n", "\n", "\r"] });
      return [{ rows, delimiter, lineEnd, bom }];
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      fault ??= error;
      return [];
    }
  });
  if (fault && readings.length < 3 && readings.every(({ rows }) => rows[0].length === 1)) {
    throw new InputError("a quotation mark is opened and never closed.");
  }
  return readings;
}

export function sheetText({ rows, delimiter, lineEnd, bom }: Sheet): string {
  return stringify(rows, { delimiter, record_delimiter: lineEnd, bom, quoted_match: /[\r\n]/ });
}
