import { paragraph, type Block } from "../../document/model.js";
import { counted, listed, spaced } from "../../document/wording.js";
import { linesOf, Unreadable } from "../../input/lines.js";
import { correct, wrong, type Marking } from "../../marking/marking.js";
import { miscount } from "../../trace/totals.js";
import { MOST_LISTED, type HanoiQuestion } from "./explain.js";
import { HanoiGame } from "./game.js";
import { parseMoves, type WrittenMoves } from "./parse.js";
import { drawMoves, drawTowers, MOST_DRAWN_DISCS } from "./picture.js";
import { allMoves, moveCount, nthMove, type HanoiTask } from "./sequence.js";

const MOST_FRAMES = 15;

export function checkMoves(question: HanoiQuestion, written: string): Marking {
  const theirs = parseMoves(question, written);
  const { moves, names, totals = [] } = theirs;
  const count = moveCount(question.discs);
  const read = totals.map((total) => `Total: ${counted(total.count, "move")}`);
  if (moves.length === 0) {
    if (question.discs <= MOST_LISTED || question.move || totals.length === 0)
      throw new Unreadable(linesOf(written)[0], "there is no move in it");
    return {
      ...(miscount(totals, count, 1) ?? correct(`It takes ${counted(count, "move")}.`)),
      read,
    };
  }
  const named = moves.map(({ from, to }) => `${names[from] ?? from}→${names[to] ?? to}`);
  const marking = question.move ? markOneMove(question, theirs) : markMoves(question, theirs);
  const step = question.move ? 1 : moves.length + 1;
  const total = marking.verdict === "correct" ? miscount(totals, count, step) : undefined;
  return { ...(total ?? marking), read: [`Moves: ${spaced(named)}`, ...read] };
}

/** Plays the moves. A broken rule matters more than a wasted move, so it is the step reported. */
export function markMoves(
  task: HanoiTask,
  { moves, names, states = [], numberOf = (size) => size }: WrittenMoves,
): Marking {
  const name = (tower: number): string =>
    names[tower] ?? String(names[0] === "1" ? tower + 1 : tower);
  const game = new HanoiGame(task.discs, task.from, name);
  const detour = firstDetour(task, moves);
  const key =
    names[0] === "0"
      ? []
      : [paragraph(`Your towers ${listed(names)} are the question's 0, 1 and 2.`)];
  const failed = (message: string, step: number, mistake?: string, disc?: number): Marking =>
    wrong(message, { step, mistake, evidence: [...key, ...drawRun(game, disc)] });

  let stated = 0;
  const falseState = (): Marking | undefined => {
    for (; states[stated]?.after === game.moves.length; stated++) {
      const { line, tower, discs, after } = states[stated];
      const held = (game.towers[tower] ?? []).map(numberOf);
      // People write a tower from either end.
      if ([held, held.toReversed()].some((view) => String(view) === String(discs))) continue;
      const [said, truth] = [discs, held].map((list) => spaced(list, 20) || "empty");
      const message = `Line ${line.number} gives tower ${name(tower)} as ${said}, but it is ${truth} by then.`;
      return wrong(message, { step: Math.max(1, after) });
    }
  };
  for (const [i, { from, to, disc }] of moves.entries()) {
    const untrue = falseState();
    if (untrue) return untrue;
    const top = game.towers[from]?.at(-1);
    if (top !== undefined && disc !== undefined && disc !== numberOf(top)) {
      const message = `Move ${i + 1} takes disc ${disc} from tower ${name(from)}, but that disc is not on top there.`;
      const meant = game.towers.flat().find((size) => numberOf(size) === disc);
      return failed(message, i + 1, undefined, meant);
    }
    const refusal = game.tryMove(from, to);
    if (refusal) {
      const earlier =
        detour && detour <= i ? ` Move ${detour} was legal, but already a detour.` : "";
      return { ...failed(refusal.message + earlier, i + 1, refusal.rule, top), code: "illegal" };
    }
  }

  const reached = game.towers.findIndex((tower) => tower.length === task.discs);
  const made = counted(moves.length, "move");
  if (reached === task.to && !detour)
    return falseState() ?? correct(`The pile arrives in ${made}, the fewest possible.`);
  if (reached === task.to) {
    const message = `Every move is legal and the pile arrives, but in ${made} where ${moveCount(task.discs)} will do.`;
    return { ...failed(`${message} Move ${detour} is the first detour.`, detour!), code: "detour" };
  }
  if (reached >= 0 && reached !== task.from) {
    const message = `Every move is legal, but the pile ends on tower ${name(reached)}, and it must go to tower ${name(task.to)}.`;
    return failed(
      `${message} It heads the wrong way from move ${detour}.`,
      detour!,
      "wrong-target",
    );
  }
  if (detour) {
    return failed(
      `Move ${detour} is legal, but a detour, and the pile never reaches tower ${name(task.to)}.`,
      detour,
    );
  }
  const soFar = moves.length > 0 ? `So far so good, but after ${made}` : "No disc is moved, so";
  return failed(`${soFar} the pile is not yet on tower ${name(task.to)}.`, moves.length + 1);
}

function markOneMove(question: HanoiQuestion, { moves }: WrittenMoves): Marking {
  const { from, to, disc } = nthMove(question, question.move!);
  if (moves.every((move) => move.from === from && move.to === to)) {
    const other = moves.find((move) => (move.disc ?? disc) !== disc);
    if (other) {
      const message = `Those are the towers of move ${question.move}, but it does not move disc ${other.disc}. Disc 1 is the smallest.`;
      return wrong(message, { step: 1 });
    }
    return correct(`That is move ${question.move}.`);
  }
  const message =
    moves.length > 1 ? "Give just one move:" : "With the towers numbered 0, 1 and 2, that is not";
  return wrong(`${message} move ${question.move} of the shortest solution.`, { step: 1 });
}

/** There is only one shortest solution, so any other move is a detour. */
function firstDetour(task: HanoiTask, moves: WrittenMoves["moves"]): number | undefined {
  const shortest = allMoves(task);
  const index = moves.findIndex(({ from, to }) => {
    const { value } = shortest.next();
    return value?.from !== from || value?.to !== to;
  });
  return index < 0 ? undefined : index + 1;
}

/** Their own run, as far as it was legal, with the disc at fault picked out. */
function drawRun(game: HanoiGame, disc?: number): Block[] {
  if (game.towers.flat().length > MOST_DRAWN_DISCS) return [];
  const skipped = Math.max(0, game.moves.length - MOST_FRAMES);
  const run = drawMoves({ moves: game.moves.slice(skipped), towers: game.towers }, skipped);
  if (disc === undefined) return [run];
  const caption = `Move ${game.moves.length + 1}: illegal`;
  const refused = { ...drawTowers(game.towers, { disc, wrong: true }), caption };
  return [{ ...run, frames: [...run.frames, refused] }];
}
