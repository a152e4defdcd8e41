import type { Topic } from "../topic.js";
import { checkPops } from "./check.js";
import { exercises } from "./exercises.js";
import { chooseImpossible, explainPops } from "./explain.js";
import { pictures } from "./picture.js";
import { practice } from "./practice.js";
import { readPops, type PopQuestion } from "./read.js";

export const stack: Topic<PopQuestion, typeof pictures> = {
  name: "stack",
  summary: "say whether a stack can print a sequence, and why",
  input: {
    name: "seq",
    description: "the values in the order they are popped",
    example: '"4 6 8 7 5 3 2 9 0 1"',
    isList: true,
  },
  options: [
    {
      name: "pushes",
      value: "seq",
      description: "the push order (default: the values, ascending)",
    },
  ],
  read: (input, { pushes }) => readPops(input, pushes),
  explain: ({ pops, pushes }) => explainPops(pops, pushes),
  check: checkPops,
  answerForm:
    'Write "possible" and the operations, as in "possible: push 1, push 2, pop, pop", or ' +
    '"impossible" and the block, as in "impossible: y lies on x".',
  practice,
  exercises,
  pictures,
  choose: chooseImpossible,
};
