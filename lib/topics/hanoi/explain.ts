import { note } from "../../document/brief.js";
import { paragraph, strong, verdict, type Answer, type Block } from "../../document/model.js";
import { counted, grouped } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { requireWhole } from "../../input/whole-number.js";
import { HanoiGame, MOST_DISCS, requireTower, type HanoiMove } from "./game.js";
import { drawMoves } from "./picture.js";
import { allMoves, moveCount, nthMove, type HanoiTask } from "./sequence.js";

export const MOST_LISTED = 25;
const MOST_PICTURED = 4;

export interface HanoiQuestion extends HanoiTask {
  /** Asks for this one move, counted from 1. */
  move?: bigint;
}

export function hanoiAnswer(question: HanoiQuestion): Answer {
  const { discs, from, to, move } = checkedQuestion(question);
  const count = moveCount(discs);
  const single = move === undefined ? undefined : nthMove(question, move);
  const moves = (): Iterable<HanoiMove> | undefined =>
    single ? [single] : discs <= MOST_LISTED ? allMoves(question) : undefined;
  const total = `${counted(count, "move")}, which is 2^${discs} − 1`;
  const lead = single && verdict("neutral", strong(`Move ${move}: `), `${describeMove(single)}.`);
  return {
    kind: "answer",
    title: `Towers of Hanoi: ${counted(discs, "disc")} from tower ${from} to tower ${to}`,
    blocks: lead
      ? [lead, paragraph(`The whole solution has ${total}.`)]
      : [verdict("neutral", strong(`${total}.`)), plan(question), ...working(question)],
    brief: () => [
      lead ?? verdict("neutral", strong(`Total: ${count} ${discs > 1 ? "moves" : "move"}`)),
      ...(lead ? [] : working(question).slice(0, 1)),
      note(
        "To move a pile, put all but its largest disc on the spare tower, move that disc, and put the rest on it.",
      ),
    ],
    data: () => ({ discs, from, to, count, move, moves: moves() }),
  };
}

export function checkedQuestion(question: HanoiQuestion): HanoiQuestion {
  const { discs, from, to, move } = question;
  requireWhole("The number of discs", discs, 1, MOST_DISCS);
  [from, to].forEach(requireTower);
  if (from === to) {
    throw new InputError(`The pile starts on tower ${from}, so --to must name another tower.`);
  }
  if (move !== undefined && (move < 1n || move > moveCount(discs))) {
    throw new InputError(
      `There is no move ${move}: with ${counted(discs, "disc")} the moves are numbered from 1 ` +
        `to ${discs <= 64 ? moveCount(discs) : `2^${discs} − 1`}.`,
    );
  }
  return question;
}

function describeMove({ disc, from, to }: HanoiMove): string {
  return `disc ${disc} from tower ${from} to tower ${to}`;
}

function plan({ discs, from, to }: HanoiTask): Block {
  if (discs === 1) return paragraph("A single disc goes straight to its tower.");
  const smaller = discs === 2 ? "the small disc" : `the ${grouped(discs - 1)} smaller discs`;
  return paragraph(
    `Disc 1 is the smallest. Disc ${discs} can only move when all the others are on tower ` +
      `${3 - from - to}. So move ${smaller} there, move disc ${discs} to tower ${to}, and move ` +
      `${smaller} on top of it. Each extra disc doubles the work and adds one move.`,
  );
}

function working(task: HanoiTask): Block[] {
  if (task.discs > MOST_LISTED) {
    const note = `Moves are listed for up to ${MOST_LISTED} discs. Ask for any one with --move K.`;
    return [paragraph(note)];
  }
  const list: Block = { kind: "listing", lines: () => numberedMoves(task) };
  if (task.discs > MOST_PICTURED) return [list];
  const game = new HanoiGame(task.discs, task.from);
  for (const { from, to } of allMoves(task)) game.move(from, to);
  return [list, drawMoves(game)];
}

function* numberedMoves(task: HanoiTask): Generator<string> {
  const width = String(moveCount(task.discs)).length;
  // Millions of lines share a few dozen descriptions.
  const described: string[] = [];
  let number = 0;
  for (const move of allMoves(task)) {
    const text = (described[move.disc * 9 + move.from * 3 + move.to] ??= `. ${describeMove(move)}`);
    yield String(++number).padStart(width) + text;
  }
}
