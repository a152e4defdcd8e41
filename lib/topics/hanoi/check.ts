import { paragraph, type Block } from "../../document/model.js";
import { counted, listed, spaced } from "../../document/wording.js";
import { nothingIn, readSentences } from "../../prose/reader/sentences.js";
import { accounted, falseTotal, markSteps } from "../../marking/written/accounted.js";
import { correct, earliest, kindest, wrong, type Marking } from "../../marking/marking.js";
import { eitherWay, stateChecker } from "../../marking/written/states.js";
import { MOST_LISTED, type HanoiQuestion } from "./explain.js";
import { HanoiGame, IllegalMove } from "./game.js";
import { hanoiGrammar } from "./grammar.js";
import { drawMoves, drawTowers, MOST_DRAWN_DISCS } from "./picture.js";
import { readMoves, withWholeMoves, type MoveReading, type WrittenMove } from "./read-answer.js";
import { allMoves, moveCount, nthMove, type HanoiTask } from "./sequence.js";

const MOST_FRAMES = 15;

export function checkMoves(question: HanoiQuestion, written: string): Marking {
  return accounted((account) => {
    const said = readSentences(written, hanoiGrammar(question.discs, written), account);
    const phrases = withWholeMoves(said.filter((item) => item.kind !== "total")).filter(
      (phrase) => {
        const isMention = phrase.kind === "move" && !phrase.from && !phrase.to;
        const { line, text, isProse, isInParagraph } = phrase.sentence;
        if (isMention && (isProse || isInParagraph)) account.setAside(line, text);
        else if (isMention)
          account.setAsideInDoubt(line, text, "is it a move, and between which towers?");
        return !isMention;
      },
    );
    const count = moveCount(question.discs);
    const isCounted =
      question.discs > MOST_LISTED && !question.move && said.some(({ kind }) => kind === "total");
    const marking = isCounted
      ? correct(`It takes ${counted(count, "move")}.`)
      : markSteps(
          phrases,
          ({ kind }) => kind === "move",
          account,
          (kept, account) => {
            if (!kept.some(({ kind }) => kind === "move"))
              throw nothingIn(written, "there is no move in it", account);
            const readings = readMoves(question, kept);
            const markings = readings.map((reading) =>
              question.move === undefined
                ? earliest(
                    tellingsOf(question, reading).map((telling) => markMoves(question, telling)),
                  )
                : markOneMove(question, reading),
            );
            const { moves, names } = readings[markings.indexOf(kindest(markings))];
            const named = moves.map(({ from, to }) => `${names[from] ?? from}→${names[to] ?? to}`);
            account.read.push(`Moves: ${spaced(named)}`);
            return kindest(markings);
          },
        );
    if (marking.verdict !== "correct") return marking;
    const step = question.move === undefined && !isCounted ? Number(count) + 1 : 1;
    return (
      falseTotal(said, { move: question.move ? [count, question.move] : [count] }, step, account) ??
      marking
    );
  });
}

/** A list may be followed by a summary or by captions, which start again from the first move. */
function tellingsOf({ discs }: HanoiTask, reading: MoveReading): MoveReading[] {
  const { moves, names, states = [] } = reading;
  const count = Number(moveCount(discs));
  const [first, again] = [moves[0], moves[count]];
  if (moves.length !== 2 * count || again.from !== first.from || again.to !== first.to)
    return [reading];
  return [
    { names, moves: moves.slice(0, count), states: states.filter(({ after }) => after <= count) },
    {
      names,
      moves: moves.slice(count),
      states: states
        .filter(({ after }) => after > count)
        .map((state) => ({ ...state, after: state.after - count })),
    },
  ];
}

/** Plays the moves. A broken rule matters more than a wasted move, so it is the step reported. */
export function markMoves(
  task: HanoiTask,
  { moves, names, states = [], arrival = task.to }: MoveReading,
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

  const sizeOf = discNumbering(task.discs, moves[0]?.isBySize ? 1 : moves[0]?.disc);
  const checkState = stateChecker();
  let stated = 0;
  const falseState = (): Marking | undefined => {
    for (; states[stated]?.after === game.moves.length; stated++) {
      const state = states[stated];
      const theirs = (game.towers[state.tower] ?? []).map((size) =>
        moves[0].disc === 0 ? size - 1 : sizeOf(size),
      );
      const isAnEnd = state.after === 0 || state.after === moves.length;
      const fault = checkState(
        state,
        isAnEnd ? String(state.after) : "towers",
        eitherWay(theirs),
        state.after,
      );
      if (fault) return fault;
    }
  };
  for (const [i, { from, to, disc }] of moves.entries()) {
    const untrue = falseState();
    if (untrue) return untrue;
    const top = game.towers[from]?.at(-1);
    if (top !== undefined && disc !== undefined && sizeOf(disc) !== top) {
      const message = `Move ${i + 1} takes disc ${disc} from tower ${name(from)}, but that disc is not on top there.`;
      return failed(message, i + 1, undefined, sizeOf(disc));
    }
    try {
      game.move(from, to);
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      const earlier =
        detour && detour <= i ? ` Move ${detour} was legal, but already a detour.` : "";
      return { ...failed(error.message + earlier, i + 1, error.rule, top), code: "illegal" };
    }
  }

  const reached = game.towers.findIndex((tower) => tower.length === task.discs);
  const made = counted(moves.length, "move");
  if (reached === task.to && !detour && arrival !== reached)
    return failed(
      `The moves are right, but they leave the pile on tower ${name(reached)}, not ${name(arrival)}.`,
      moves.length,
    );
  if (reached === task.to && !detour)
    return falseState() ?? correct(`The pile arrives in ${made}, the fewest possible.`);
  if (reached === task.to) {
    const message = `Every move is legal and the pile arrives, but in ${made} where ${moveCount(task.discs)} will do.`;
    return failed(`${message} Move ${detour} is the first detour.`, detour!);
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

function markOneMove(question: HanoiQuestion, { moves }: MoveReading): Marking {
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
function firstDetour(task: HanoiTask, moves: WrittenMove[]): number | undefined {
  const shortest = allMoves(task);
  const index = moves.findIndex(({ from, to }) => {
    const { value } = shortest.next();
    return value?.from !== from || value?.to !== to;
  });
  return index < 0 ? undefined : index + 1;
}

/** Only the smallest disc can move first, which shows how they number the discs. */
function discNumbering(discs: number, smallest?: number): (disc: number) => number {
  if (smallest === 0) return (disc) => disc + 1;
  return smallest === discs ? (disc) => discs + 1 - disc : (disc) => disc;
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
