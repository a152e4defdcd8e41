import { InputError } from "../../errors.js";
import type { RadixQuestion } from "../../topics/radix/read.js";
import { ON, type TopicOptions } from "../../topics/topic.js";
import type { QuestionDraft, Wording } from "./wording.js";
import {
  around,
  COUNT,
  countIn,
  isProse,
  listsIn,
  refuseDescending,
  refuseOtherRules,
  type Found,
} from "./words.js";
import { isSentence, withoutPoints } from "./values.js";

const ABOUT_SORTING = /\b(?:radix|[LM]SD|significant)\b|\bsort\w* (?:the|these|this|-?\d)/i;
const OTHER_SORT =
  /\b(?:using|with|by) (?:quick|merge|heap|insertion|selection|bubble|shell)[ -]?sort\b/i;

export const radix: Wording<RadixQuestion> = {
  example: "Sort 170, 45, 75, 90, 802, 24, 2, 66 by radix sort. Show each pass.",
  cues: /\b(?:radix|[LM]SD|significant)\b/i,
  /** Keys of one digit are not worth sorting this way. */
  looksLike({ values }) {
    const all = Array.from(values);
    const kinds = new Set(all.map((value) => typeof value === "string"));
    const sorted = all.map(Number).sort((a, b) => a - b);
    const isCountedOff = sorted.every((value, i) => value === sorted[0] + i);
    const names = all.map(String);
    return (
      kinds.size === 1 &&
      !isCountedOff &&
      all.length > 2 &&
      names.some((name) => name.length > 1) &&
      !names.includes("-")
    );
  },
  draft,
};

function draft(text: string): QuestionDraft | undefined {
  const isWorded =
    isProse(text) || /^\s*(?:[LM]SD )?(?:radix[ -]?)?sort +-?\d.{0,20000}\s*$/i.test(text);
  const list = isWorded && ABOUT_SORTING.test(text) && listIn(withoutPoints(text));
  if (!list) return undefined;
  const unused = around(text, list);
  refuseDescending(unused.join(" ; "));
  refuseOtherRules(unused.join(" ; "), OTHER_SORT, "this is a radix sort");
  const options = statedIn(unused.join(" ; "), list.text);
  return { input: list.text, options };
}

/** The list that a sentence holds, unless it holds two. */
function listIn(text: string): Found | undefined {
  const lastLine = /(?<=[.?:]\s*\n)[^\n]+$/.exec(text);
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
  if (!found)
    return lastLine && !isSentence(lastLine[0])
      ? { text: lastLine[0], index: lastLine.index }
      : undefined;
  // A list that runs on past what was found is left to the list reader.
  const [before, after] = around(text, found);
  return /\d[,;]\s*$/.test(before) || /^[,;]?\s*-?\d/.test(after) ? undefined : found;
}

function statedIn(wording: string, list: string): TopicOptions {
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
  const isMsd =
    /\bMSD\b|\bmost[ -]significant \w+ first/i.test(wording) && !/\bLSD\b/i.test(wording);
  const pass = countIn(
    wording,
    String.raw`\bafter (?:the )?(?:first )?${COUNT} (?:pass|iteration|round)`,
    String.raw`\bafter (?:pass|iteration|round) ${COUNT}`,
  );
  const options: TopicOptions = {};
  if (base && base !== 10) options[isTyped ? "input-base" : "base"] = String(base);
  if (isMsd) options.msd = ON;
  if (pass && !/\b(?:each|every|all)\b/i.test(wording)) options.pass = String(pass);
  if (/\bcount(?:s\b|\[| (?:array|table))|key-indexed/i.test(wording)) options.counts = ON;
  return options;
}
