import { runsOf } from "../../input/answer/paths.js";
import type { Said } from "../../prose/reader/sentences.js";
import type { Total } from "../../prose/reader/totals.js";
import { successors } from "./big-piles.js";
import type { Move, RoutePhrase } from "./grammar.js";

/** One telling of the route, from the top down. Where moves are named, there is one for each step. */
export interface WrittenRoute {
  piles: bigint[];
  moves: (Said<Move> | undefined)[];
  /** A step that does not start from the pile that the last one left. */
  leap?: number;
}

type Phrase = Said<Exclude<RoutePhrase, { kind: "entry" }>>;

/** A route may be piles, moves or both, in either direction, and may be told more than once. */
export function readRoutes(n: bigint, said: Phrase[]): WrittenRoute[] {
  const sizes = sizesIn(said);
  const isUpward = sizes[0] === 1n && n > 1n;
  let [first, last]: (bigint | undefined)[] = [];
  const tellings = runsOf(said, (phrase, before) => {
    if (before.kind === "pile") [first, last] = [first ?? before.size, before.size];
    const isOver = last !== first && (last === 1n || (isUpward && last === n));
    const startsAgain =
      phrase.kind === "pile"
        ? phrase.size === n && last !== undefined && last !== n && !(isUpward && first === 1n)
        : isOver && phrase.sentence !== before.sentence;
    const isNew =
      startsAgain || (isOver && last === n && phrase.kind === "pile" && phrase.size === 1n);
    if (isNew) first = last = undefined;
    return isNew;
  });
  return tellings.map((telling) => routeOf(n, telling));
}

/** A number alone on a line, before the route or once it has reached 1, counts its moves. */
export function withTotals(
  n: bigint,
  said: Said<RoutePhrase | Total>[],
): Said<RoutePhrase | Total>[] {
  return said.map((item, i) => {
    const [before, next] = [said[i - 1], said[i + 1]];
    if (item.kind !== "pile" || item.size <= 1n || item.size === n || n === 1n) return item;
    const isAlone = before?.sentence !== item.sentence && next?.sentence !== item.sentence;
    const isLast = !next && sizesIn(said.slice(0, i)).at(-1) === 1n && sizesIn(said)[0] !== 1n;
    const isFirst = !before && next?.kind === "pile" && next.size === n;
    const isBeside = isAlone
      ? isFirst || isLast
      : (isFirst && /^\D*\d+ ?[(:[]/.test(item.sentence.text)) ||
        (isLast && /\p{L}.*\d\W*$|\(\d+\)$/u.test(item.sentence.text.replace(/.*\b1\b/, "")));
    const { isProse, isForeign, text } = item.sentence;
    const isTitle = isForeign && !/(?:[:=]|\b(?:is|in|takes?|needs?)) ?\d{1,3}\W*$/.test(text);
    return isBeside && !isProse && !isTitle
      ? { ...item, kind: "total", unit: "move", count: item.size }
      : item;
  });
}

export function after(pile: bigint, { divides, by }: Move): bigint | undefined {
  if (!divides) return pile - by;
  return by > 0n && pile % by === 0n ? pile / by : undefined;
}

function routeOf(n: bigint, said: Phrase[]): WrittenRoute {
  const moves = said.filter((phrase) => phrase.kind === "move");
  const piles = sizesIn(said).filter((size, i, all) => size !== all[i - 1]);
  if (piles[0] < piles[piles.length - 1] && piles[0] !== n)
    [piles, moves].forEach((list) => list.reverse());
  const lines = runsOf(said, (a, b) => a.sentence !== b.sentence)
    .map(sizesIn)
    .filter((line) => line.length > 0);
  const isInPairs =
    lines.length > 1 &&
    lines.every((line) => line.length === 2 && line[0] > line[1]) &&
    said.every(({ sentence }) => /[→=]/.test(sentence.text) && !/^→|→$/.test(sentence.text));
  if (isInPairs) {
    const leap = lines.findIndex(([from], i) => i > 0 && from !== lines[i - 1][1]);
    if (leap > 0)
      return {
        piles: [lines[0][0], ...lines.slice(0, leap).map(([, to]) => to), lines[leap][0]],
        moves: [],
        leap: leap + 1,
      };
  } else if (piles[0] !== n && (successors(n).includes(piles[0]) || said[0].kind === "move"))
    piles.unshift(n);

  const steps = piles.length - 1;
  if (moves.length === steps) return { piles, moves };
  if (moves.length > steps) {
    // Some piles are left out, so follow the moves. One that fails leaves the pile as it was.
    const followed = [piles[0]];
    for (const move of moves) followed.push(after(followed.at(-1)!, move) ?? followed.at(-1)!);
    const isRetold = steps > 0 && moves.length === 2 * steps && followed[steps] === piles[steps];
    if (
      isRetold &&
      moves.every((move, i) => after(piles[i % steps], move) === piles[(i % steps) + 1])
    )
      return { piles, moves: [] };
    const stray = piles.find((pile) => !followed.includes(pile));
    return stray === undefined
      ? { piles: followed, moves: [] }
      : { piles, moves: besidePiles(said, piles) };
  }
  return { piles, moves: besidePiles(said, piles) };
}

/** Where only some moves are named, each is the one into the pile before it, or out of it. */
function besidePiles(said: Phrase[], piles: bigint[]): WrittenRoute["moves"] {
  const moves: WrittenRoute["moves"] = [];
  let at = 0;
  for (const phrase of said) {
    if (phrase.kind === "pile") at = piles.indexOf(phrase.size);
    else if (moves[at - 1] || at === 0 || after(piles[at - 1], phrase) !== piles[at])
      moves[Math.min(at, piles.length - 2)] ??= phrase;
  }
  return moves;
}

function sizesIn(said: (RoutePhrase | Total)[]): bigint[] {
  return said.flatMap((phrase) => (phrase.kind === "pile" ? [phrase.size] : []));
}
