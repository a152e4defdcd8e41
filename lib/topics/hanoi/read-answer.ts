import { quoted } from "../../document/wording.js";
import { cellsOf, firstLine, isRemark, isTitle, linesOf } from "../../input/lines.js";
import { Unreadable, withoutMarker, type Line } from "../../input/lines.js";
import { ARROW } from "../../input/tidy.js";
import type { HanoiQuestion } from "./explain.js";
import type { HanoiTask } from "./sequence.js";

export interface WrittenMove {
  from: number;
  to: number;
  disc?: number;
}

/** The moves under one way of naming the towers, with the learner's name for each. */
export interface MoveReading {
  moves: WrittenMove[];
  names: string[];
}

interface TypedMove {
  /** Left out in "disc 1 to tower 2". */
  from?: string;
  to: string;
  disc?: string;
}

const TOWER = String.raw`(\d+|[a-d]|[lmr]|left|middle|cent(?:er|re)|right|source|src|spare|aux\w*|target|dest\w*)`;
const CALL = /\bmove\w* ?\( ?(\w+) ?, ?(\w+) ?(?:, ?\w+ ?)?\)/gi;
const MOVE = new RegExp(
  String.raw`(?:#(\d+)\W{0,5})?(?:from )?(?<!#)\b${TOWER}\b ?(?:>|-|to|onto|,)? ?\b${TOWER}\b(?: ?\(#(\d+)\))?` +
    String.raw`|#(\d+):? ?(?:>|to|onto) ?${TOWER}\b`,
  "gi",
);
const FILLER = /\b(?:moves?|moving|then|and|the|top|next|finally|first|answer|solution)\b/gi;

/** Every way the moves might be meant. Towers 1 and 2 alone could be counted from 0 or from 1. */
export function readMoves(task: HanoiQuestion, written: string): MoveReading[] {
  const lines = linesOf(written);
  const header = lines
    .map(({ text }) => cellsOf(text.toLowerCase()))
    .find((row) => row?.includes("from"));
  const typed = lines.flatMap((line) => movesOn(line, task.discs, header));
  if (typed.length === 0) throw new Unreadable(firstLine(lines), "there is no move in it");
  const canFollowDiscs = task.move === undefined && typed.every(({ disc }) => disc !== undefined);
  if (!canFollowDiscs && typed.some(({ from }) => from === undefined)) {
    const line = lines.find((line) => movesOn(line, task.discs, header).some(({ from }) => !from))!;
    throw new Unreadable(line, "it does not say which tower the disc leaves");
  }
  const used = new Set(typed.flatMap(({ from, to }) => [from ?? to, to]));
  // A lone move has no others to show how it counts, so it counts as the question does.
  const numberings = used.has("0") ? [0] : used.has("3") ? [1] : task.move ? [0] : [0, 1];
  return numberings.map((first) => {
    const names = [...used].some((name) => /^[a-d]$/.test(name))
      ? ["A", "B", "C"]
      : [0, 1, 2].map((tower) => String(tower + first));
    const places = new Map<string | undefined, number>();
    const moves = typed.map(({ from, to, disc }) => {
      const move = {
        from: from ? towerOf(from, first, task) : (places.get(disc) ?? task.from),
        to: towerOf(to, first, task),
        disc: disc === undefined ? undefined : Number(disc),
      };
      places.set(disc, move.to);
      return move;
    });
    return { moves, names };
  });
}

function movesOn(line: Line, discs: number, header?: string[]): TypedMove[] {
  const moves: TypedMove[] = [];
  const rest = plain(line.text, discs, header).replace(
    MOVE,
    (_, before, from, to, after, disc, onto) => {
      moves.push({ from, to: to ?? onto, disc: before ?? after ?? disc });
      return " ";
    },
  );
  const stray = /[\p{L}\d]+/u.exec(rest)?.[0];
  if (stray === undefined) return moves;
  if (isTitle(line.text) || (moves.length === 0 && isRemark(line) && !/\bto\b|>/.test(rest))) {
    return [];
  }
  throw new Unreadable(line, `${quoted(stray)} is not part of a move`);
}

/** A line reduced to `#disc from > to`, in small letters. */
function plain(typed: string, discs: number, header?: string[]): string {
  const cells = cellsOf(typed.toLowerCase());
  if (header && cells?.length === header.length) {
    const [disc, from, to] = [/^dis[ck]/, /^from/, /^to/].map(
      (name) => cells[header.findIndex((title) => name.test(title))],
    );
    return from === "from" ? "" : `${disc ? `#${disc} ` : ""}${from}>${to}`;
  }
  return withoutMarker(typed.toLowerCase())
    .replace(/(?<=\S) *\/\/.*/, "")
    .replace(/\s+/g, " ")
    .replace(/\b(?:total|that is|in)?:? ?\d+ moves?\b|\b(?:total|moves): \d+\.?$/g, " ")
    .replace(/(?<= )(?<!(?:[>-]|to|tower|peg|rod) )\d+[.)] /g, "; ")
    .replace(CALL, (_, from, to) => `${role(from)}>${role(to)};`)
    .replace(/\b(?:dis[ck]|ring) ?#?(\d+)/g, "#$1")
    .replace(/\bmove (\d+) from/g, "#$1 from")
    .replace(/^(?:[^:#]{0,60}[a-z][^:#]{0,20}|\d+):(?= ?\S)/, "")
    .replace(/\bsmall(?:est)?\b/g, "#1")
    .replace(/\bmedium\b/g, discs === 3 ? "#2" : "$&")
    .replace(/\b(?:large(?:st)?|big(?:gest)?)\b/g, `#${discs}`)
    .replace(ARROW, ">")
    .replace(/\b(?:towers?|pegs?|rods?|poles?|posts?|dis[ck])\b|["']/g, " ")
    .replace(FILLER, " ")
    .replace(/ +/g, " ")
    .replace(/(?<![\w#])([0-3a-c])([0-3a-c])(?!\w)/g, "$1>$2");
}

/** In a call, `from` and `to` are the handout's names for towers. */
function role(name: string): string {
  return name === "from" ? "source" : name === "to" ? "target" : name;
}

function towerOf(name: string, first: number, { from, to }: HanoiTask): number {
  if (/^\d/.test(name)) return Number(name) - first;
  if (/^[a-d]$/.test(name)) return "abcd".indexOf(name);
  if (/^s(ource|rc)/.test(name)) return from;
  if (/^(target|dest)/.test(name)) return to;
  if (/^(spare|aux)/.test(name)) return 3 - from - to;
  return name[0] === "l" ? 0 : name[0] === "r" ? 2 : 1;
}
