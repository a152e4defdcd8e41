import { Unreadable } from "../../input/lines.js";
import type { Said } from "../../prose/reader/sentences.js";
import type { State } from "../../marking/written/states.js";
import type { HanoiQuestion } from "./explain.js";
import type { HanoiPhrase } from "./grammar.js";

export interface WrittenMove {
  from: number;
  to: number;
  disc?: number;
  /** The disc was called small or large, which leaves no choice of numbering. */
  isBySize?: boolean;
}

/** The moves under one way of naming the towers, with the learner's name for each. */
export interface MoveReading {
  moves: WrittenMove[];
  names: string[];
  /** The tower that they say the whole pile ends on. */
  arrival?: number;
  /** What they say a tower holds, once `after` moves are made. */
  states?: (Said<State> & { tower: number; after: number })[];
}

type Phrase = Said<HanoiPhrase>;
type Move = Extract<Phrase, { kind: "move" }>;

/** Joins the disc, the "from" and the "to" of each move, in whatever order they come. */
export function withWholeMoves(said: Phrase[]): Phrase[] {
  const joined: Phrase[] = [];
  for (const phrase of said) {
    const last = joined.at(-1);
    const isOpen = last?.kind === "move" && last.sentence === phrase.sentence;
    if (
      isOpen &&
      phrase.kind === "move" &&
      !["disc", "from", "to"].some((part) => part in last && part in phrase)
    ) {
      Object.assign(last, phrase);
    } else joined.push({ ...phrase });
  }
  return joined;
}

/** Every way the moves might be meant. Towers 1 and 2 alone could be counted from 0 or from 1. */
export function readMoves(task: HanoiQuestion, said: Phrase[]): MoveReading[] {
  const typed = said.filter((phrase): phrase is Move => phrase.kind === "move");
  const canFollowDiscs = task.move === undefined && typed.every(({ disc }) => disc !== undefined);
  const vague = typed.find(({ from, to }) => !to || (!from && !canFollowDiscs));
  if (vague) {
    throw new Unreadable(
      vague.sentence.line,
      `which tower does the disc ${vague.to ? "leave" : "go to"}?`,
    );
  }
  const used = new Set(typed.flatMap(({ from, to }) => [from ?? to!, to!]));
  const isLettered = [...used].some((name) => /^[a-d]$/.test(name));
  const numbered = typed.find(({ from, to }) => /\d/.test(`${from}${to}`));
  if (isLettered && numbered)
    throw new Unreadable(numbered.sentence.line, "are the towers lettered, or numbered?");
  const target = said.flatMap((phrase) => (phrase.kind === "target" ? phrase.name : [])).at(0);
  // A lone move has no others to show how it counts, so it counts as the question does.
  const numberings = used.has("0") ? [0] : used.has("3") ? [1] : task.move ? [0] : [0, 1];
  return numberings.map((first) => {
    const names = isLettered ? ["A", "B", "C"] : [0, 1, 2].map((tower) => String(tower + first));
    // Someone who letters the towers may say which letter is the target.
    const theirs = target && /^[a-c]$/.test(target) ? towerOf(target, first, task) : task.to;
    const swap = (tower: number): number =>
      theirs === task.from
        ? tower
        : tower === theirs
          ? task.to
          : tower === task.to
            ? theirs
            : tower;
    const place = (name: string): number => swap(towerOf(name, first, task));
    const reading: MoveReading & Required<Pick<MoveReading, "states">> = {
      moves: [],
      states: [],
      names: names.map((_, i) => names[swap(i)]),
    };
    const places = new Map<number | undefined, number>();
    let unnamed = 0;
    for (const phrase of said) {
      if (phrase.kind === "move") {
        const { from, to, disc, isBySize } = phrase;
        reading.moves.push({
          from: from ? place(from) : (places.get(disc) ?? task.from),
          to: place(to!),
          disc,
          isBySize,
        });
        places.set(disc, place(to!));
      } else if (phrase.kind === "arrival") reading.arrival = place(phrase.name);
      else if (phrase.kind === "towers") {
        const tower = phrase.name ? place(phrase.name) : swap(unnamed++ % 3);
        reading.states.push({
          ...phrase,
          kind: "state",
          label: "",
          of: `tower ${reading.names[tower] ?? phrase.name}`,
          tower,
          after: reading.moves.length,
        });
      }
    }
    return reading;
  });
}

function towerOf(name: string, first: number, { from, to }: HanoiQuestion): number {
  if (/^\d/.test(name)) return Number(name) - first;
  if (/^[a-d]$/.test(name)) return "abcd".indexOf(name);
  if (/^s(ource|rc|tart)/.test(name)) return from;
  if (/^(target|dest|dst|goal)/.test(name)) return to;
  if (/^(spare|aux|temp|help)/.test(name)) return 3 - from - to;
  return /^[lf]/.test(name) ? 0 : /^[rt]/.test(name) ? 2 : 1;
}
