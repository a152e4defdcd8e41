import { InputError } from "../../errors.js";
import { COUNT, countIn, isProse, listsIn, refuseOtherRules } from "../../input/prose.js";
import { headingsNote } from "../../input/sequence.js";
import { tidy } from "../../input/tidy.js";
import type { RadixOptions } from "./read.js";

const ABOUT_SORTING = /\b(?:radix|[LM]SD|significant)\b|\bsort\w* (?:the|these|this|-?\d)/i;
const OTHER_SORT =
  /(?<!non-?)\b(?:descending|decreasing|largest (?:to smallest|first)|(?:using|with|by) (?:quick|merge|heap|insertion|selection|bubble|shell)[ -]?sort)\b/i;

/** The list in a question that was pasted with its wording, and what that wording asks for. */
export function valuesInProse(
  typed: string,
  given: RadixOptions,
): { list: string; options: RadixOptions; notes: string[] } | undefined {
  const isWorded =
    isProse(typed) || /^\s*(?:[LM]SD )?(?:radix[ -]?)?sort +-?\d.{0,20000}\s*$/i.test(typed);
  if (!isWorded || !ABOUT_SORTING.test(typed)) return undefined;
  const text = tidy(typed);
  const found = listIn(text);
  if (!found) return undefined;
  const wording = [text.slice(0, found.index), text.slice(found.index + found.text.length)];
  refuseOtherRules(wording.join(" ; "), OTHER_SORT, "only an ascending radix sort is traced");
  const stated = statedIn(wording.join(" ; "), found.text);
  const options = { ...given };
  const facts: string[] = [];
  const take = <Name extends keyof RadixOptions>(name: Name, fact: string): void => {
    if (given[name] !== undefined || !stated[name]) return;
    options[name] = stated[name];
    facts.push(fact);
  };
  take("inputBase", `the values are typed in base ${stated.inputBase}`);
  take("base", `sort in base ${stated.base}`);
  take("msd", "the most significant digit is first");
  take("pass", `stop after pass ${stated.pass}`);
  take("counts", "give the tables of counts");
  const aside = wording.filter((part) => /[\p{L}\d]/u.test(part));
  const notes = [headingsNote(aside)];
  if (facts.length > 0) notes.push(`Read from the question: ${facts.join("; ")}.`);
  return { list: found.text, options, notes };
}

/** Numbers in a row, what follows the last colon, or words in capitals or with commas between. */
function listIn(text: string): { text: string; index: number } | undefined {
  const afterColon = /(?<=:\s+)[^\s:][^:?]*?(?=\.?\s*$|\.\s+\p{Lu}\p{Ll})/u.exec(text);
  const isBare = afterColon && !/\b(?:the|using|after|each|with)\b/.test(afterColon[0]);
  if (isBare && /\S[\s,]+\S/.test(afterColon[0]))
    return { text: afterColon[0], index: afterColon.index };
  const words =
    /(?<![\w-])(?:[\w-]+,\s+){2,}(?:\w+,? and )?[\w-]+|\b(?:[A-Z\d]{2,} ){3,}[A-Z\d]{2,}\b/.exec(
      text,
    );
  const [first, second] = listsIn(text);
  if (second) return undefined;
  const found =
    words && words[0].length > (first?.text.length ?? 0)
      ? { text: words[0], index: words.index }
      : first;
  // A list that runs on past what was found is left to the list reader.
  const [before, after] = found
    ? [text.slice(0, found.index), text.slice(found.index + found.text.length)]
    : [];
  return !found || /\d[,;]\s*$/.test(before!) || /^[,;]?\s*-?\d/.test(after!) ? undefined : found;
}

function statedIn(wording: string, list: string): RadixOptions {
  const named = /\bhex(?:adecimal)?\b/i.test(wording)
    ? 16
    : /\boctal\b/i.test(wording)
      ? 8
      : /\bbinary\b|\d-bit\b/i.test(wording)
        ? 2
        : undefined;
  const base = named ?? countIn(wording, String.raw`\b(?:base|radix)[ -](?:of |= ?)?(\d+)\b`);
  const digits = list.replace(/\b0[xb]|\band\b/g, "").match(/[\da-z]/gi) ?? [];
  const fits =
    base !== undefined && base !== 10 && digits.every((digit) => parseInt(digit, 36) < base);
  const isTyped =
    fits &&
    (base === 2 ||
      /[a-z]/i.test(digits.join("")) ||
      /\b(?:hex\w*|octal|base[ -]\d+) (?:numbers|values|keys|integers)/i.test(wording));
  if (fits && !isTyped && base <= 36 && !/\bdecimal\b/i.test(wording)) {
    throw new InputError(
      `The values could be typed in base ${base} or in decimal. Give just the values, and set the base or the input base.`,
    );
  }
  return {
    inputBase: isTyped ? base : undefined,
    base: isTyped || base === 10 ? undefined : base,
    msd: /\bMSD\b|\bmost[ -]significant \w+ first/i.test(wording) && !/\bLSD\b/i.test(wording),
    counts: /\bcount(?:s\b|\[| (?:array|table))|key-indexed/i.test(wording),
    pass: /\b(?:each|every|all)\b/i.test(wording)
      ? undefined
      : countIn(
          wording,
          String.raw`\bafter (?:the )?(?:first )?${COUNT} (?:pass|iteration|round)`,
          String.raw`\bafter (?:pass|iteration|round) ${COUNT}`,
        ),
  };
}
