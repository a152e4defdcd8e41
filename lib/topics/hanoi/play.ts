import { grouped } from "../../document/wording.js";
import { InputError, insist } from "../../errors.js";
import { HanoiGame, type HanoiRun } from "./game.js";

/** Every move is kept, so a longer game would exhaust the memory. 25 discs just fit. */
const MOST_MOVES = 2 ** 25;

/** The handout's functions take no game argument, so the game being played is kept here. */
let current: HanoiGame | undefined;

/** Sets up the towers, calls `run`, and returns its moves and the towers as it left them. */
export function playHanoi(
  discs: number,
  run: () => void,
  { from = 0 }: { from?: number } = {},
): HanoiRun {
  insist(
    typeof run === "function",
    "playHanoi needs a function that makes the moves, as in playHanoi(2, () => moveTwoDiscs(0, 1, 2)).",
  );
  const game = new HanoiGame(discs, from);
  const outer = current;
  current = game;
  try {
    run();
    return { moves: game.moves, towers: game.towers };
  } finally {
    current = outer;
  }
}

export function gameInPlay(): HanoiGame | undefined {
  return current;
}

export function currentGame(): HanoiGame {
  if (!current) {
    throw new InputError(
      "No game is being played. Move discs inside playHanoi, as in " +
        "playHanoi(2, () => moveTwoDiscs(0, 1, 2)).",
    );
  }
  if (current.moves.length >= MOST_MOVES) {
    throw new InputError(`The game has reached the limit of ${grouped(MOST_MOVES)} moves.`);
  }
  return current;
}
