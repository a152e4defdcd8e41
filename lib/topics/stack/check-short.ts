import { listed, quoted } from "../../document/wording.js";
import { Unreadable } from "../../input/lines.js";
import { correct, wrong, type Marking } from "../../marking/marking.js";
import { answerLines, numbersIn } from "../short-answer.js";
import type { ChoiceQuestion, PopQuestion } from "./read.js";
import { tracePops } from "./solve.js";

const FILLER = /^(?:and|answer|are|is|it|only|the|choices?|options?|printouts?|sequences?|none)$/i;

/** Marks the letters of the choices that are impossible, or possible if that is asked. */
export function checkLetters({ ask, choices }: ChoiceQuestion, written: string): Marking {
  const theirs = new Set<string>();
  const lines = answerLines(written);
  for (const line of lines) {
    for (const word of line.text.match(/[\p{L}\d]+|[?/]/gu) ?? []) {
      if (choices.some(({ letter }) => letter === word.toUpperCase())) {
        theirs.add(word.toUpperCase());
      } else if (!FILLER.test(word) && word.toLowerCase() !== ask) {
        throw new Unreadable(line, `${quoted(word)} is not one of the letters`);
      }
    }
  }
  if (/\bnone\b/i.test(written) === theirs.size > 0) {
    throw new Unreadable(lines[0], `it does not say which are ${ask}`);
  }
  const isAsked = ({ pops, pushes, capacity }: PopQuestion): boolean =>
    tracePops(pops, pushes, capacity).possible === (ask === "possible");
  const right = choices.filter(isAsked).map(({ letter }) => letter);
  const stray = [...theirs].find((letter) => !right.includes(letter));
  const other = ask === "possible" ? "impossible" : "possible";
  if (stray) return wrong(`${stray} is ${other}. Try it on a stack.`, { step: 1 });
  if (theirs.size < right.length)
    return wrong(`You have left out one that is ${ask}.`, { step: 1 });
  return correct(`${listed(right) || "None"} ${right.length > 1 ? "are" : "is"} ${ask}.`);
}

const WORDS = /^(?:capacity|least|at|minimum|min|depth|size|values?|stack|can|have|be)$/i;

export function checkCapacity({ pops, pushes }: PopQuestion, written: string): Marking {
  const { possible, depth } = tracePops(pops, pushes);
  const lines = answerLines(written);
  if (lines.every(({ text }) => /^(?:none|impossible)\.?$/i.test(text))) {
    return possible ? wrong("A stack can print it.", { step: 1 }) : correct("No stack prints it.");
  }
  const numbers = new Set(lines.flatMap((line) => numbersIn(line, WORDS)));
  if (numbers.size !== 1) throw new Unreadable(lines[0], "it is not one number");
  const [capacity] = numbers;
  if (!possible) return wrong("No stack prints it, whatever its capacity.", { step: 1 });
  if (capacity === depth) return correct(`At its fullest, the stack holds ${depth}.`);
  const message =
    capacity < depth
      ? `A stack of capacity ${capacity} overflows. A value takes a place even if it is popped at once.`
      : `A stack of capacity ${capacity} prints it, but so does a smaller one.`;
  return wrong(message, { step: 1 });
}
