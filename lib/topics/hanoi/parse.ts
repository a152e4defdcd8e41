// Moves in their exact form: "0->2", "disc 1 from A to C", "moveSingleDisc(0, 2, 1)" or a table.
import { Unreadable, type Line } from "../../input/lines.js";
import { entriesOf, type Entry } from "../../trace/entries.js";
import { phrase, scan, type Phrase } from "../../trace/scan.js";
import { fromTheFirst, moveTotals, type StatedTotal } from "../../trace/totals.js";
import type { HanoiQuestion } from "./explain.js";

export interface WrittenMoves {
  moves: { from: number; to: number; disc?: number }[];
  /** What they call each tower. */
  names: string[];
  /** Their number for a disc, given its size. */
  numberOf?(size: number): number;
  /** What they say a tower holds, once `after` moves are made. */
  states?: { line: Line; tower: number; discs: number[]; after: number }[];
  totals?: (StatedTotal & { line: Line })[];
}

type Item =
  | { kind: "move"; from?: string; to: string; disc?: string }
  | { kind: "state"; tower: string; discs: number[] }
  | StatedTotal;

const PLACES = ["a|l|left|first", "b|m|middle|center|centre|second", "c|r|right|third", "d"];
const ROLES = [
  "source|src|start",
  "target|destination|dest|dst|goal",
  "spare|auxiliary|aux|helper|temporary|temp",
];
const POST = "(?:tower|peg|rod|pole|post)";
const TOWER = String.raw`(?:the )?(?:${POST} ?)?(\d|${[...PLACES, ...ROLES].join("|")})\b`;
const DISC = String.raw`(?:(?:dis[ck] ?:? ?|d)(\d{1,9})\b|(small|medium|large)(?: dis[ck])?)`;
const BETWEEN = String.raw`(?:from:? )?${TOWER}(?: ?[→>-] ?|,? to:? )${TOWER}`;

const move = (from: string | undefined, to: string, disc?: string): Item => ({
  kind: "move",
  from: from?.toLowerCase(),
  to: to.toLowerCase(),
  disc: disc?.toLowerCase(),
});

const phrases: Phrase<Item>[] = [
  phrase(`${DISC}[:,]? ${BETWEEN}`, (disc, size, from, to) => move(from, to, disc ?? size)),
  phrase(`${DISC}(?: to | ?→ ?)${TOWER}`, (disc, size, to) => move(undefined, to, disc ?? size)),
  phrase(String.raw`${BETWEEN}(?: ?\(${DISC}\))?`, (from, to, disc, size) =>
    move(from, to, disc ?? size),
  ),
  // Two towers with no arrow must stand apart, or a disc's number could be taken for one.
  phrase(String.raw`(?<=^|; ?)${TOWER} ?[ ,|] ?${TOWER}(?= ?\|?$|;)`, move),
  phrase(String.raw`(?<=^|[:[\])][,;]? ?)[(\[]${TOWER}[, ]{1,2}${TOWER}[)\]]`, move),
  phrase(String.raw`(?<=^|, )${TOWER} ${TOWER}(?=$|,)`, move),
  phrase("([a-c])([a-c])", move),
  phrase(String.raw`moveSingleDisc\((\w+), ?(\w+)(?:, ?(\w+))?\)`, (...typed) => {
    const towers = typed.map((name) => name?.replace(/^from$/, "source").replace(/^to$/, "target"));
    const isSound = typed[2] === undefined || towers[0] === towers[1] || new Set(towers).size === 3;
    const areTowers = towers.every((name) => !name || isAmong(TOWER, name));
    return isSound && areTowers ? move(towers[0], towers[1]) : undefined;
  }),
  phrase(String.raw`(?=${POST}|\w\b)${TOWER} ?[:=] ?\[([\d, ]*)\]`, (tower, discs) => ({
    kind: "state",
    tower: tower.toLowerCase(),
    discs: (discs.match(/\d+/g) ?? []).map(Number),
  })),
  ...moveTotals,
  // In "move 1 to 2", the 1 could be a disc.
  phrase(
    String.raw`moves?:|^start:?(?= tower| [a-c] ?[:=])|move(?= [^1-9])|then|and|[(\[](?! ?[)\]])|[)\]]`,
    () => [],
  ),
];

const columns = {
  disc: "dis[ck]",
  from: `(?:from|source)(?: ${POST})?`,
  to: `(?:to|target|destination)(?: ${POST})?`,
  move: "move",
  state: `${POST} [0-3a-c]`,
};

export function parseMoves(question: HanoiQuestion, written: string): WrittenMoves {
  const items = fromTheFirst(entriesOf(written, columns), question.move).flatMap((entry) =>
    scan(entry.line, textOf(entry), phrases).map((item) => ({ ...item, line: entry.line })),
  );
  const typed = items.filter((item) => item.kind === "move");
  const used = new Set(typed.flatMap(({ from, to }) => [from ?? to, to]));
  const isLettered = [..."abcd"].some((letter) => used.has(letter));
  if (isLettered && /\d/.test([...used].join()))
    throw new Unreadable(typed[0].line, "are the towers lettered, or numbered?");
  // "From 0 to 1" above a list of arrows may be the task.
  const inWords = typed.filter(({ line }) => /\bto\b/i.test(line.text.slice(0, 200)));
  if (typed.length > 1 && inWords.length === 1 && inWords[0] === typed[0] && !typed[0].disc)
    throw new Unreadable(typed[0].line, "is it a move, or the whole task?");
  // With neither a 0 nor a 3, the tower that the first disc leaves shows how they count.
  const startsFromOne = !question.move && typed[0]?.from === String(question.from + 1);
  const first = !used.has("0") && (used.has("3") || startsFromOne) ? 1 : 0;
  const towers = new Map<string, number>();
  const towerOf = (name: string): number =>
    towers.get(name) ?? towers.set(name, towerNamed(name, first, question)).get(name)!;

  const result: Required<WrittenMoves> = {
    moves: [],
    states: [],
    totals: items.filter((item) => item.kind === "total"),
    names: isLettered ? ["A", "B", "C"] : [0, 1, 2].map((tower) => String(tower + first)),
    numberOf: discNumbering(question.discs, question.move ? "1" : typed[0]?.disc),
  };
  const sizes: Record<string, number> = { small: 1, medium: 2, large: question.discs };
  const canFollowDiscs = !question.move && typed.every(({ disc }) => disc);
  const places = new Map<number | undefined, number>();
  for (const item of items) {
    if (item.kind === "state") {
      if (question.move) throw new Unreadable(item.line, "give only the move");
      result.states.push({ ...item, tower: towerOf(item.tower), after: result.moves.length });
    } else if (item.kind === "move") {
      if (!item.from && !canFollowDiscs)
        throw new Unreadable(item.line, "which tower does the disc leave?");
      const size = sizes[item.disc ?? ""];
      const disc = size ? result.numberOf(size) : item.disc ? Number(item.disc) : undefined;
      const from = item.from ? towerOf(item.from) : (places.get(disc) ?? question.from);
      result.moves.push({ from, to: towerOf(item.to), disc });
      places.set(disc, towerOf(item.to));
    }
  }
  return result;
}

/** A row says what a line would. */
function textOf({ fields, isRow }: Entry): string {
  const said = fields.map(({ name, label, text }) => {
    if (!isRow) return label ? `${label}: ${text}` : text;
    if (name === "state") return `${label}: [${text.replace(/^\[|\]$|^-$/g, "")}]`;
    const needsName = name === "disc" ? /^\d/.test(text) : name !== "move";
    return needsName ? `${name} ${text}` : text;
  });
  return said.join(" ");
}

function isAmong(names: string, name: string): boolean {
  return new RegExp(`^(?:${names})$`, "i").test(name);
}

function towerNamed(name: string, first: number, { from, to }: HanoiQuestion): number {
  if (/^\d/.test(name)) return Number(name) - first;
  const role = ROLES.findIndex((names) => isAmong(names, name));
  return [from, to, 3 - from - to][role] ?? PLACES.findIndex((names) => isAmong(names, name));
}

/** Only the smallest disc can move first, which shows how they number the discs. */
function discNumbering(discs: number, smallest?: string): (size: number) => number {
  if (smallest === "0") return (size) => size - 1;
  return smallest === String(discs) ? (size) => discs + 1 - size : (size) => size;
}
