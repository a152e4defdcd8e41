import { readCount } from "../../input/count.js";
import { askOption, onlyWhenAsking } from "../asks.js";
import type { Topic } from "../topic.js";
import { array } from "./ask-array.js";
import { cost } from "./ask-cost.js";
import { byHand } from "./by-hand.js";
import { checkRoute } from "./check.js";
import { exercises } from "./exercises.js";
import { minStepsAnswer } from "./explain.js";
import { java } from "./java.js";
import { parts } from "./parts.js";
import { pictures } from "./picture.js";
import { scene } from "./scene.js";
import { revision, practice } from "./revision.js";
import { LARGEST_PILE } from "./solve.js";

const asks = { array, cost };

export const minsteps: Topic<bigint, typeof pictures> = {
  name: "minsteps",
  summary: "find the fewest moves from a pile of N tokens to one",
  input: { name: "n", description: "the pile size", example: "59", isList: false },
  options: [
    askOption(asks),
    { name: "from", value: "k", description: "with --ask array, its first entry (default: 1)" },
  ],
  read(input, options) {
    onlyWhenAsking("array", "from", options);
    return { question: readCount("The pile size", input, 1, LARGEST_PILE), notes: [] };
  },
  explain: minStepsAnswer,
  state: (n) => ({
    task: "Find a shortest route down to 1.",
    given: [`The pile starts at ${n}. A move subtracts 1, or divides exactly by 2 or by 3.`],
  }),
  check: checkRoute,
  answerForm: 'Write the pile sizes in order, as in "12 --> 6 --> 3 --> 1".',
  practice,
  revision,
  asks,
  byHand,
  title: "Minimum steps",
  exercises,
  java,
  pictures,
  scene,
  parts,
};
