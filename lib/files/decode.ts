import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../errors.js";

/** UTF-8, UTF-16 with its byte-order mark, or Windows text. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
}

/** What a person typed into a file. A spreadsheet, a PDF or the like is refused. */
export function plainText(bytes: Uint8Array, name: string): string {
  const text = decode(bytes);
  if (/[^\P{Cc}\s\u0085]|^(%PDF-|\{\\rtf)/u.test(text)) {
    throw new InputError(`${name} is not plain text. Save it as UTF-8 text or CSV, and try again.`);
  }
  return text;
}
