import { printParseErrorCode, visit, type JSONVisitor } from "jsonc-parser";
import { InputError } from "../errors.js";
import { numberSpellings, type Spelled } from "./json.js";

const depthLimit = 500;

/** `JSON.parse` for JSON as Python writes it. A refusal says where the text goes wrong. */
export function parseJson(text: string): unknown {
  const marker = `number-${Math.random()}:`;
  const { marked, isClosed } = markOddNumbers(text, marker);
  function revive(this: Spelled, key: string, value: unknown): unknown {
    if (typeof value !== "string" || !value.startsWith(marker)) return value;
    const spelling = value.slice(marker.length);
    (this[numberSpellings] ??= new Map()).set(key, spelling);
    return Number(spelling);
  }
  try {
    return marked.length === text.length ? JSON.parse(text) : JSON.parse(marked, revive);
  } catch {
    return refuse(marked, isClosed);
  }
}

function refuse(text: string, isClosed: boolean): never {
  const onError: JSONVisitor["onError"] = (code, offset, length, line) => {
    const cause = printParseErrorCode(code)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    const fault =
      !isClosed && text.slice(offset + length).trim() === ""
        ? "it is cut off before its end. Download or save it again"
        : `it is not valid JSON at line ${line + 1} (${cause})`;
    throw new InputError(fault);
  };
  visit(text, { onError }, { disallowComments: true });
  throw new InputError("it is not valid JSON");
}

function markOddNumbers(text: string, marker: string): { marked: string; isClosed: boolean } {
  const token = /["[\]{}]|NaN|-?Infinity|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/g;
  let marked = "";
  let copied = 0;
  let depth = 0;
  for (let match; (match = token.exec(text));) {
    const [found] = match;
    if (found === '"') token.lastIndex = endOfString(text, token.lastIndex);
    else if (found === "[" || found === "{") depth++;
    else if (found === "]" || found === "}") depth--;
    else if (JSON.stringify(Number(found)) !== found && text[token.lastIndex] !== ":") {
      marked += `${text.slice(copied, match.index)}"${marker}${found}"`;
      copied = token.lastIndex;
    }
    if (depth > depthLimit) {
      throw new InputError(`its data is nested deeper than the limit of ${depthLimit} levels`);
    }
  }
  return { marked: marked + text.slice(copied), isClosed: depth <= 0 };
}

function endOfString(text: string, from: number): number {
  for (let quote = text.indexOf('"', from); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}
