// Slips of the language, which spoil an attempt however well the question is understood.
import { insteadOfJava } from "../cells/java-habits.js";
import { codeOf, type Attempt } from "./source.js";

/** Gives advice if it finds its slip in the code of a failed attempt, or in how that failed. */
export type Slip = (code: string, failure: string) => string | false | undefined;

const commonSlips: Slip[] = [
  (code, failure) => {
    const name = /(\w+) is not defined/.exec(failure)?.[1];
    if (!name) return undefined;
    const isMember = new RegExp(String.raw`\bthis\.${name}\b|[{};]\s*${name}\s*\([^()]*\)\s*\{`);
    return code.startsWith("class") && isMember.test(code)
      ? `Inside a class, write this.${name}.`
      : insteadOfJava(name);
  },
  (code) => {
    const name = /\.(isEmpty|getMoveCount|copyBoard|pop|peek)\b(?!\s*[(.])/.exec(code)?.[1];
    return name && `${name} has no brackets after it, so it is not called. Write ${name}().`;
  },
  (code) =>
    /\bfor\s*\(\s*(?:const|let|var)\s+\w+\s+in\b/.test(code) &&
    'A loop with "in" gives the positions, as text. A loop with "of" gives the values.',
  (code) =>
    /\b(?:2|10)\s*\^|\^\s*2\b/.test(code) && "The sign ^ is exclusive or. For a power, write **.",
  (code) =>
    /\.fill\(\s*(?:\[\s*\]|new \w)/.test(code) &&
    "fill puts one and the same object in every place. Array.from({ length: 10 }, () => []) makes separate ones.",
];

const missingEntries: Slip[] = [
  (code, failure) =>
    /\bArray\([^()]*\)(?!\s*\.fill)/.test(code) &&
    /undefined|NaN/.test(failure) &&
    "A new Array holds undefined until you fill it, not zeros or lists.",
  (_, failure) =>
    /properties of undefined/.test(failure) &&
    "That error often comes from an index that is past the end of an array, or is not whole.",
];

/** Advice on the first slip found. `own` are those that only one exercise invites. */
export function slipIn(attempt: Attempt, failure: string, own: Slip[] = []): string | undefined {
  const code = codeOf(attempt);
  for (const slip of [...commonSlips, ...own, ...missingEntries]) {
    const advice = slip(code, failure);
    if (advice) return advice;
  }
}
