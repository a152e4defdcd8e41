import { readCount } from "../../input/count.js";
import type { Topic } from "../topic.js";
import { checkRoute } from "./check.js";
import { exercises } from "./exercises.js";
import { minStepsAnswer } from "./explain.js";
import { java } from "./java.js";
import { parts } from "./parts.js";
import { pictures } from "./picture.js";
import { practice } from "./practice.js";
import { scene } from "./scene.js";
import { LARGEST_PILE } from "./solve.js";

export const minsteps: Topic<bigint, typeof pictures> = {
  name: "minsteps",
  summary: "find the fewest moves from a pile of N tokens to one",
  input: { name: "n", description: "the pile size", example: "59", isList: false },
  options: [],
  read: (input) => ({ question: readCount("The pile size", input, 1, LARGEST_PILE), notes: [] }),
  explain: minStepsAnswer,
  check: checkRoute,
  answerForm: 'Write the pile sizes in order, as in "12 --> 6 --> 3 --> 1".',
  practice,
  exercises,
  java,
  pictures,
  scene,
  parts,
};
