import { grouped, quoted } from "../document/wording.js";
import { linesOf, Unreadable, type Line } from "../input/lines.js";
import { correct, diagnosed, wrong, type Marking, type Mistake } from "../marking/marking.js";

/** Words that change nothing. Any other could, as "not" and "or" do. */
const FILLER =
  /^(?:a|all|altogether|and|answer|are|exactly|i|in|is|it|makes?|made|my|needs?|needed|number|of|so|takes?|the|then|there|think|total)$/i;

export const answerLines = linesOf;

/** The whole numbers in a line, whose other words must be filler or match `known`. */
export function numbersIn(line: Line, known: RegExp, text: string = line.text): number[] {
  const tokens = text.match(/(?<![\d\p{L}>-])-\d+|\d+(?:\.\d+)?|\p{L}+|[+*×/^<≤≥≠~?]/gu) ?? [];
  const isNumber = (token: string): boolean => /^-?\d{1,15}$/.test(token);
  const stray = tokens.find((word) => !isNumber(word) && !FILLER.test(word) && !known.test(word));
  if (stray) throw new Unreadable(line, `it is not clear what ${quoted(stray)} means here`);
  return tokens.filter(isNumber).map(Number);
}

const COUNTED = /^(?:calls?|costs?|moves?|single|stack|operations?|ops|steps?)$/i;
const SUM = /(\d+(?: ?\+ ?\d+)+) ?= ?(?=\d)/;

/** Marks an answer that is one count, alone or after a sum that gives it. */
export function markCount(
  written: string,
  right: bigint,
  advice: string,
  slips: [count: bigint, mistake: Mistake][] = [],
): Marking {
  const lines = answerLines(written).map((line) => ({
    ...line,
    text: line.text.replace(/\b\d{1,3}(?:,\d{3})+\b/g, (digits) => digits.replaceAll(",", "")),
  }));
  const counts = lines.flatMap((line) => numbersIn(line, COUNTED, line.text.replace(SUM, " ")));
  if (new Set(counts).size !== 1) throw new Unreadable(lines[0], "it is not one number");
  const count = BigInt(counts[0]);
  for (const { text } of lines) {
    const sum = SUM.exec(text)?.[1];
    const total = sum?.split("+").reduce((so, term) => so + BigInt(term), 0n) ?? count;
    if (total !== count) return wrong(`${sum} is ${total}, not ${count}.`, { step: 1 });
  }
  if (count === right) return correct(`It is ${grouped(right)}.`);
  const mistake = slips.find(([slip]) => slip === count)?.[1];
  const message = `${grouped(count)} is too ${count < right ? "few" : "many"}.`;
  return diagnosed(wrong(mistake ? message : `${message} ${advice}`, { step: 1 }), mistake);
}
