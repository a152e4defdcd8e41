import { counted } from "../../document/wording.js";
import { inLines, type Board, type Position, type Tile } from "../by-hand.js";
import type { HanoiQuestion } from "./explain.js";
import { HanoiGame, IllegalMove } from "./game.js";
import { parseMoves } from "./parse.js";

const MOST_DISCS = 6;

/** Choose the tower that a disc leaves, then the one that it goes to. */
export function byHand(question: HanoiQuestion): Board | undefined {
  if (question.move !== undefined || question.discs > MOST_DISCS) return undefined;
  return {
    name: "The towers",
    keys: "0, 1 and 2 choose a tower.",
    start: position(question, []),
    movesIn: (written) =>
      parseMoves(question, written).moves.flatMap(({ from, to }) => [String(from), String(to)]),
  };
}

/** `chosen` holds two towers for each move, and one more while a disc is lifted. */
function position(question: HanoiQuestion, chosen: number[]): Position {
  const game = new HanoiGame(question.discs, question.from);
  for (let i = 1; i < chosen.length; i += 2) game.move(chosen[i - 1], chosen[i]);
  const lifted = chosen.length % 2 === 1 ? chosen.at(-1) : undefined;
  const isFinished = game.towers[question.to].length === question.discs;
  const tiles = game.towers.map((discs, tower): Tile => ({
    text: String(tower),
    label: `Tower ${tower}: ${discs.join(", ") || "empty"}`,
    holds: discs.map(String),
    state: tower === lifted ? "now" : undefined,
    move: String(tower),
    key: String(tower),
  }));
  const moves = game.moves.map(({ from, to }) => `${from}->${to}`);
  const made = counted(moves.length, "move");
  return {
    written: inLines(moves, 4, ", ").join("\n"),
    says: isFinished
      ? `The pile has arrived, after ${made}.`
      : lifted === undefined
        ? `${made} so far. Choose the tower to take a disc from.`
        : `Choose where disc ${game.towers[lifted].at(-1)} goes.`,
    groups: [{ name: `The pile must go to tower ${question.to}`, shape: "towers", tiles }],
    isFinished,
    after(move) {
      const tower = Number(move);
      if (!game.towers[tower]) return `There is no tower ${move}.`;
      if (tower === lifted) return position(question, chosen.slice(0, -1));
      if (lifted === undefined && game.towers[tower].length === 0) return `Tower ${move} is empty.`;
      try {
        return position(question, [...chosen, tower]);
      } catch (error) {
        if (error instanceof IllegalMove) return error.message;
        throw error;
      }
    },
  };
}
