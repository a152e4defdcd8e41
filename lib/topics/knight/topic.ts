import { quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { readCount } from "../../input/count.js";
import { tidy } from "../../input/tidy.js";
import { askOption, onlyWhenAsking } from "../asks.js";
import type { Topic } from "../topic.js";
import { next } from "./ask-next.js";
import { LARGEST_BOARD } from "./board.js";
import { byHand } from "./by-hand.js";
import { markTour } from "./check.js";
import { exercises } from "./exercises.js";
import { knightAnswer } from "./explain.js";
import { java } from "./java.js";
import { parseTour } from "./parse.js";
import { parts } from "./parts.js";
import { drawSearch, drawSquares, drawTour } from "./picture.js";
import { scene } from "./scene.js";
import { revision, practice } from "./revision.js";
import { drawBacktracking } from "./stack-picture.js";

const pictures = {
  tour: drawTour,
  squares: drawSquares,
  search: drawSearch,
  backtracking: drawBacktracking,
};
const asks = { next };

export const knight: Topic<number, typeof pictures> = {
  name: "knight",
  summary: "find a longest knight's tour from the corner of an N × N board",
  input: {
    name: "n",
    description: "the board size (default: 3)",
    example: "5",
    isList: false,
    fallback: "3",
  },
  options: [
    askOption(asks),
    {
      name: "path",
      value: "squares",
      description: "with --ask next, the squares visited so far (default: (0,0))",
    },
  ],
  read(input, options) {
    onlyWhenAsking("next", "path", options);
    const sides = /^\s*(\d+) ?(?:[x×*]|by) ?(\d+)(?: board)?\.?\s*$/i.exec(tidy(input));
    if (sides && Number(sides[1]) !== Number(sides[2])) {
      throw new InputError(`The board must be square, not ${quoted(input)}.`);
    }
    const size = readCount("The board size", sides?.[1] ?? input, 1, LARGEST_BOARD);
    return { question: Number(size), notes: [] };
  },
  explain: knightAnswer,
  state: (n) => ({
    task: "Take a knight through as many squares as you can, none twice.",
    given: [`It starts in the top-left corner of a board of ${n} × ${n} squares.`],
  }),
  check: (n, written) => markTour(n, parseTour(n, written)),
  answerForm:
    'Write the squares in order, as in "(0,0) (2,1) (0,2)", or the numbered board, a row to a line.',
  practice,
  revision,
  asks,
  byHand,
  title: "Knight's tour",
  exercises,
  java,
  pictures,
  scene,
  parts,
};
