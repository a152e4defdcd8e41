import { quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { ARROW } from "./tidy.js";

export interface Token {
  text: string;
  /** In quotes, or alone between commas: then even `and` is a value. */
  literal: boolean;
}

const GROUPED = /^[-+]?[1-9]\d{0,2}(,\d{3})+$/;
const closers: Record<string, string> = { "(": ")", "[": "]", "{": "}", "⟨": "⟩" };

/** Splits a list at spaces, commas, semicolons and arrows, and takes off brackets and quotes. */
export function tokensOf(list: string): Token[] {
  const text = withoutWrapping(list).replace(ARROW, ";");
  refuseAmbiguousCommas(text.replace(/"[^"\n]*"/g, "0"));
  const tokens: Token[] = [];
  const piece = /(?<![^\s,;[({])(?:"([^"\n]*)"|'([^'\n]*)')(?![^\s,;\])}.])|[^\s,;]+/g;
  // An opening bracket is cut from a quote, so that the quote starts a piece.
  const spaced = text.replace(/(?<![^\s,;])([[({]{1,9})(?=["'])/g, "$1 ");
  for (const found of spaced.matchAll(piece)) {
    const inQuotes = (found[1] ?? found[2])?.trim();
    if (inQuotes !== undefined) {
      if (GROUPED.test(inQuotes))
        tokens.push({ text: inQuotes.replaceAll(",", ""), literal: true });
      else if (inQuotes) tokens.push({ text: inQuotes.replace(/\s+/g, " "), literal: true });
      continue;
    }
    const after = spaced[found.index + found[0].length] ?? "";
    for (const text of bare(found[0])) tokens.push({ text, literal: /[,;\n]/.test(after) });
  }
  return withoutDashes(tokens);
}

/** A whole list may arrive in quotes, backticks or angle brackets, and end with a full stop. */
function withoutWrapping(list: string): string {
  const text = list.trim().replace(/(?<=[^.])[.;]$/, "");
  const inner = /^(?:"([^"]*)"|'([^']*)'|`([^`]*)`|<([^<>]*[ ,][^<>]*)>|\$([\d\s,-]+)\$)$/.exec(
    text,
  );
  return inner?.slice(1).find((group) => group !== undefined) ?? text;
}

function refuseAmbiguousCommas(text: string): void {
  const chunks = text
    .split(/[\s;[\](){}]+/)
    .map((chunk) => chunk.replace(/^,|,$/g, ""))
    .filter(Boolean);
  const withCommas = chunks.filter((chunk) => chunk.includes(","));
  const twoWays = (chunk: string, asOne: string): InputError =>
    new InputError(
      `${quoted(chunk)} can be read two ways: as ${asOne}, or as separate values. Write each ` +
        "whole number with no comma inside it, and put a space after each comma between values.",
    );
  if (withCommas.length === 0) return;
  // Once a bare comma clearly separates values, the others do too.
  if (chunks.length > 1 && withCommas.every((chunk) => GROUPED.test(chunk))) {
    throw twoWays(withCommas[0], "one number");
  }
  if (/;\s*\S/.test(text) && withCommas.every((chunk) => /^-?\d+,\d+$/.test(chunk))) {
    throw twoWays(withCommas[0], "a decimal");
  }
  // Someone who pads numbers with zeros pads them all, so 1,000 is not 1 and 000.
  const padded = /(?<![\d.])[1-9]\d?(,\d{3}){0,9},0\d\d(?!\d)/.exec(withCommas.join(" "));
  if (padded) throw twoWays(padded[0], "one number");
}

/** Brackets round values go. Those inside a word, as in `f(x)`, are part of it. */
function bare(piece: string): string[] {
  if (/^\w+$/.test(piece)) return [piece];
  if (/^(?:[|>[\](){}⟨⟩.]|[[\](){}]+\.?)$/.test(piece)) return [];
  if (/^[-\d|>[\](){}]+$/.test(piece)) return piece.split(/[|>[\](){}]+/).filter(Boolean);
  const count = (character: string): number => piece.split(character).length - 1;
  for (let layer = 0; layer < 4; layer++) {
    const [first, last] = [piece[0], piece[piece.length - 1]];
    const opener = Object.keys(closers).find((open) => closers[open] === last);
    if (closers[first] === last && piece.indexOf(last) === piece.length - 1)
      piece = piece.slice(1, -1);
    else if (first in closers && count(first) > count(closers[first])) piece = piece.slice(1);
    else if (opener && count(last) > count(opener)) piece = piece.slice(0, -1);
  }
  return piece ? [piece] : [];
}

/** `3-4-5` and `3 - 4 - 5` are lists. `1-5` might be a range, so it is left to be refused. */
function withoutDashes(tokens: Token[]): Token[] {
  if (tokens.length === 1 && /^(\d+-){2,}\d+$|^(\p{L}-){2,}\p{L}$/u.test(tokens[0].text)) {
    return tokens[0].text.split("-").map((text) => ({ text, literal: false }));
  }
  const alternates = tokens.every(({ text }, i) => (text === "-") === (i % 2 === 1));
  return alternates && tokens.length > 3 ? tokens.filter(({ text }) => text !== "-") : tokens;
}
