import { quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { readCount } from "../../input/count.js";
import { tidy } from "../../input/tidy.js";
import { askOption } from "../asks.js";
import type { Topic } from "../topic.js";
import { calls } from "./ask-calls.js";
import { cost } from "./ask-cost.js";
import { byHand } from "./by-hand.js";
import { drawCalls } from "./calls-picture.js";
import { checkMoves } from "./check.js";
import { exercises } from "./exercises.js";
import { checkedQuestion, hanoiAnswer, type HanoiQuestion } from "./explain.js";
import { MOST_DISCS } from "./game.js";
import { java } from "./java.js";
import { parts } from "./parts.js";
import { GAME, pictures as towerPictures } from "./picture.js";
import { scene } from "./scene.js";
import { revision, practice } from "./revision.js";
import { moveCount } from "./sequence.js";

const asks = { calls, cost };
const pictures = { ...towerPictures, hanoiCalls: drawCalls };

export const hanoi: Topic<HanoiQuestion, typeof pictures> = {
  name: "hanoi",
  summary: "list the moves of the Towers of Hanoi",
  input: { name: "n", description: "the number of discs", example: "3", isList: false },
  options: [
    { name: "from", value: "tower", description: "where the pile starts: 0, 1 or 2 (default: 0)" },
    { name: "to", value: "tower", description: "where it must end (default: 1)" },
    {
      name: "move",
      value: "k",
      description: "give only this move, counted from 1 (default: every move)",
    },
    askOption(asks),
  ],
  read(input, { from = "0", to = "1", move }) {
    const question = checkedQuestion({
      discs: Number(readCount("The number of discs", input, 1, MOST_DISCS)),
      from: readTower(from),
      to: readTower(to),
      move:
        move === undefined
          ? undefined
          : readCount("The move number", move, 1, moveCount(MOST_DISCS)),
    });
    return { question, notes: [] };
  },
  explain: hanoiAnswer,
  state: ({ discs, from, to, move }) => ({
    task: move
      ? "Give the tower that one move leaves, and the one that it goes to."
      : "List the moves.",
    given: [
      `The towers are 0, 1 and 2. A pile of ${discs} goes from tower ${from} to tower ${to} in the fewest moves.${move ? ` The question is about move ${move}.` : ""}`,
    ],
  }),
  check: checkMoves,
  answerForm: 'Write each move as the tower it leaves and the one it goes to, as in "2->0, 2->1".',
  practice,
  revision,
  asks,
  byHand,
  title: "Towers of Hanoi",
  exercises,
  java,
  pictures,
  scene,
  game: GAME,
  parts,
};

function readTower(typed: string): number {
  const name = tidy(typed).trim().toUpperCase();
  if (/^[012ABC]$/.test(name)) return "012ABC".indexOf(name) % 3;
  throw new InputError(`There is no tower ${quoted(name)}: they are 0, 1 and 2.`);
}
