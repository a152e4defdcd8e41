// A count of the steps that stands beside them, such as "Total: 7 moves".
import { counted } from "../document/wording.js";
import { Unreadable, type Line } from "../input/lines.js";
import { wrong, type Marking } from "../marking/marking.js";
import type { Entry } from "./entries.js";
import { phrase, type Phrase } from "./scan.js";

export interface StatedTotal {
  kind: "total";
  count: bigint;
}

const COUNT = String.raw`(\d{1,3}(?:,\d{3}){1,1100}|\d{1,4000})`;
const MOVES = "(?:moves|steps|operations|(?<=\\b1 )(?:move|step))";

export const moveTotals: Phrase<StatedTotal>[] = [
  String.raw`(?:total:? |answer: |it takes )?\(?${COUNT} ${MOVES}(?: in all| in total)?(?:\)|:|(?=$|[.,;]))`,
  String.raw`(?:total|(?:total )?(?:number of )?${MOVES}) ?[:=] ?${COUNT}(?=\.?$)`,
].map((pattern) =>
  phrase(pattern, (count) => ({ kind: "total", count: BigInt(count.replaceAll(",", "")) })),
);

/** The first total that is not the number of moves. */
export function miscount(
  totals: (StatedTotal & { line: Line })[],
  moves: bigint,
  step: number,
): (Marking & { claimed: bigint }) | undefined {
  const total = totals.find(({ count }) => count !== moves);
  if (!total) return undefined;
  const message = `Line ${total.line.number} counts ${total.count}, but it takes ${counted(moves, "move")}.`;
  return { ...wrong(message, { step }), claimed: total.count };
}

/** Refuses a lone number before the steps, unless it is the step asked for: it may be a total. */
export function fromTheFirst(entries: Entry[], asked?: bigint): Entry[] {
  const [first] = entries.filter(({ number }) => number !== undefined);
  if (first && first.number! > 1 && first.number !== Number(asked))
    throw new Unreadable(first.line, `why is it numbered ${first.number}?`);
  return entries;
}
