import { grouped, quoted } from "../../document/wording.js";
import { firstLine, isRemark, isTitle, linesOf, Unreadable } from "../../input/lines.js";
import { withoutMarker } from "../../input/lines.js";
import { ARROW } from "../../input/tidy.js";
import { successors } from "./big-piles.js";

export interface WrittenRoute {
  piles: bigint[];
  /** How many moves they say it takes. */
  claimed?: number;
}

const COUNT =
  /\b(\d{1,4}) (?:steps?|moves?)\b|\b(?:steps|moves)(?:\(\d+\))? ?(?:[:=]|is) ?(\d{1,4})(?=\.?$|\)|[,;.] ?[a-z])/i;
const TOKEN =
  /(?<subtract>(?:-|minus|subtract|take(?: away)?) ?(?:1|one)\b|subtract)|(?:[/÷]|div(?:ided?)?(?: by)?) ?(?<divisor>[23])\b|(?<half>halve|half)|(?<third>third)|(?<pile>\d+(?:\.\d+)?)|(?<word>\p{L}[\p{L}\d']*)/giu;
const FILLER =
  /^(?:a|and|answer|done|fewest|from|gives?|i|in|is|it|leaves|min|minimum|moves?|my|n|path|pile|route|shortest|so|solution|start|steps?|takes|the|then|think|to|tokens?|total|which)$/i;

/** Reads a route as piles, in either direction, or as the moves alone. */
export function readRoute(n: bigint, written: string): WrittenRoute {
  const lines = linesOf(written);
  const piles: bigint[] = [];
  const moves: { divisor?: bigint }[] = [];
  let claimed: number | undefined;
  for (const line of lines) {
    let text = withoutMarker(line.text);
    const count = COUNT.exec(text);
    if (count) [claimed, text] = [Number(count[1] ?? count[2]), text.replace(COUNT, " ")];
    const tokens = [...plain(text, n).matchAll(TOKEN)].map((match) => match.groups!);
    const stray = tokens.find(({ word, pile }) =>
      word ? !FILLER.test(word) : pile?.includes("."),
    );
    if (stray && isRemark(line) && (!isTitle(line.text) || piles.length === 0)) continue;
    if (stray) throw new Unreadable(line, `${quoted(stray.word ?? stray.pile)} is not a pile size`);
    for (const { pile, word, subtract, divisor, half } of tokens) {
      if (pile && BigInt(pile) !== piles.at(-1)) piles.push(BigInt(pile));
      if (pile || word) continue;
      moves.push({ divisor: subtract ? undefined : BigInt(divisor ?? (half ? 2 : 3)) });
    }
  }
  if (piles.length < 2 && moves.length > 0) return { piles: follow(piles[0] ?? n, moves), claimed };
  if (piles.length === 0 && n === 1n && claimed === 0) return { piles: [n] };
  if (piles.length === 0 || (piles.length === 1 && piles[0] !== n)) {
    throw new Unreadable(firstLine(lines), "it is not a route");
  }
  if (piles[0] < piles[piles.length - 1] && piles[0] !== n) piles.reverse();
  return { piles: successors(n).includes(piles[0]) ? [n, ...piles] : piles, claimed };
}

/** Without a label, and without the arrows, dashes and commas that could pass for arithmetic. */
function plain(text: string, n: bigint): string {
  const body = text.replace(/^[^:]{0,80}\p{L}[^:]{0,80}:(?=\s*\S)/u, "").replace(ARROW, " > ");
  if (/^\s*\d+(?: ?- ?\d+)+\.?\s*$/.test(body)) return body.replaceAll("-", " ");
  const isGrouped = n >= 1000n && (body.includes(grouped(n)) || /\d,\d{3} *>/.test(body));
  return isGrouped ? body.replace(/(?<=\d),(?=\d{3}(?!\d))/g, "") : body;
}

function follow(start: bigint, moves: { divisor?: bigint }[]): bigint[] {
  const piles = [start];
  for (const { divisor } of moves) {
    const pile = piles[piles.length - 1];
    // A division that does not come out whole leaves the pile as it was, which no move does.
    piles.push(!divisor ? pile - 1n : pile % divisor === 0n ? pile / divisor : pile);
  }
  return piles;
}
