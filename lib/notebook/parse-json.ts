import { InputError } from "../errors.js";

/**
 * Where an object or list keeps the numbers that JavaScript would write back differently, such
 * as `1.0`, `NaN` or a 20-digit id: by key, as the file spelled them.
 */
export const numberSpellings = Symbol("number spellings");
export type Spelled = { [numberSpellings]?: Map<string, string> };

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
  } catch (error) {
    const message = (error as Error).message;
    const position = positionOf(message, marked);
    const line = position >= 0 ? ` at line ${marked.slice(0, position).split("\n").length}` : "";
    const failsEarly = /[\n\]}].*\S/s.test(
      position >= 0 ? marked.slice(position, position + 500) : "",
    );
    if (!isClosed && !failsEarly) {
      throw new InputError("it is cut off before its end. Download or save it again");
    }
    const cause = message.replace(/( in JSON)? at position.*|, (\.\.\.)?".*/s, "");
    throw new InputError(`it is not valid JSON${line} (${cause})`);
  }
}

/** V8 gives either a position, or the ten characters on each side of it. */
function positionOf(message: string, text: string): number {
  const quoted = /^Unexpected token '(.+?)', (\.\.\.)?"(.*)"(\.\.\.)? is not valid/s.exec(message);
  if (!quoted) return Number(/ at position (\d+)/.exec(message)?.[1] ?? NaN);
  const [, token, cutBefore, around, cutAfter] = quoted;
  const start = cutAfter ? text.indexOf(around) : text.lastIndexOf(around);
  return start < 0 ? NaN : start + (cutBefore ? 10 : around.indexOf(token));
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
