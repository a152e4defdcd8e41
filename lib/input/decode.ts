import { InputError } from "../errors.js";

/** A text file's contents, whichever way an editor or a spreadsheet saved them. */
export function decodeText(bytes: Uint8Array, name: string): string {
  let text: string;
  const encoding = encodingOf(bytes);
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== "utf-8") throw new InputError(`${name} is cut off or damaged UTF-16 text.`);
    text = fromWindows1252(bytes);
  }
  // Old Windows tools end a file with Ctrl+Z.
  if (text.endsWith("\x1a")) text = text.slice(0, -1);
  if (/[^\P{Cc}\s\u0085]/u.test(text) || /^(%PDF-|\{\\rtf)/.test(text)) {
    throw new InputError(`${name} is not plain text. Save it as text or CSV, and try again.`);
  }
  return text;
}

/** Without a byte-order mark, UTF-16 shows by the zero byte in its first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}

/** Some releases of Node take a short cut through Latin-1 here, unless asked to stream. */
function fromWindows1252(bytes: Uint8Array): string {
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}
