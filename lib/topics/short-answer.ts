import { grouped } from "../document/wording.js";
import { correct, diagnosed, wrong, type Marking, type Mistake } from "../marking/marking.js";
import { parseCount } from "../trace/parse-count.js";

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
