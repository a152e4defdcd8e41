import { grouped, quoted } from "../document/wording.js";
import { linesOf, Unreadable, type Line } from "../input/lines.js";
import { correct, diagnosed, wrong, type Marking, type Mistake } from "../marking/marking.js";
import { parseCount } from "../trace/parse-count.js";

/** Words that change nothing. Any other could, as "not" and "or" do. */
const FILLER =
  /^(?:a|all|altogether|and|answer|are|exactly|i|in|is|it|makes?|made|my|needs?|needed|number|of|so|takes?|the|then|there|think|total)$/i;

/** The lines of an answer. If they are numbered 1, 2, 3 and so on, the numbers are dropped. */
export function answerLines(written: string): Line[] {
  const lines = linesOf(written);
  const items = lines.map(({ text }) => /^\(?(\d+)[.)] +(.*)/.exec(text));
  if (!items.every((item, i) => item?.[1] === String(i + 1))) return lines;
  return lines.map((line, i) => ({ ...line, text: items[i]![2] }));
}

/** The whole numbers in a line, whose other words must be filler or match `known`. */
export function numbersIn(line: Line, known: RegExp, text: string = line.text): number[] {
  const tokens = text.match(/(?<![\d\p{L}>-])-\d+|\d+(?:\.\d+)?|\p{L}+|[+*×/^<≤≥≠~?]/gu) ?? [];
  const isNumber = (token: string): boolean => /^-?\d{1,15}$/.test(token);
  const stray = tokens.find((word) => !isNumber(word) && !FILLER.test(word) && !known.test(word));
  if (stray) throw new Unreadable(line, `it is not clear what ${quoted(stray)} means here`);
  return tokens.filter(isNumber).map(Number);
}

/** Marks an answer that is one count, alone or after a sum that gives it. */
export function markCount(
  written: string,
  right: bigint,
  advice: string,
  slips: [count: bigint, mistake: Mistake][] = [],
): Marking {
  const { count, sums } = parseCount(written);
  const read = [String(count)];
  const untrue = sums.find((sum) => valueOf(sum) !== Number(count));
  if (untrue) return wrong(`${untrue} is ${valueOf(untrue)}, not ${count}.`, { step: 1, read });
  if (count === right) return { ...correct(`It is ${grouped(right)}.`), read };
  const mistake = slips.find(([slip]) => slip === count)?.[1];
  const message = `${grouped(count)} is too ${count < right ? "few" : "many"}.`;
  return diagnosed(wrong(mistake ? message : `${message} ${advice}`, { step: 1, read }), mistake);
}

/** A sum of products of powers, which is all the working that a count needs. */
function valueOf(sum: string): number {
  const power = (text: string): number =>
    text.split("^").reduceRight((exponent, base) => Number(base) ** exponent, 1);
  const product = (text: string): number =>
    text.split(/[*×]/).reduce((so, factor) => so * power(factor), 1);
  const terms = sum.split(/(?=[-+])/);
  return terms.reduce(
    (so, term) => so + (term[0] === "-" ? -1 : 1) * product(term.replace(/^[-+]/, "")),
    0,
  );
}
