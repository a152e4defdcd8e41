import handout from "../../../data/03-stack-sequences.json" with { type: "json" };
import { resultsTrace } from "../results.js";
import type { Topic } from "../topic.js";
import { explainChoices, explainStack } from "./answer.js";
import { byHand } from "./by-hand.js";
import { checkRun, stackRun } from "./check-run.js";
import { exercises } from "./exercises.js";
import { gradeChoices } from "./grade-choices.js";
import { gradePops } from "./grade.js";
import { parseChoices } from "./parse-choices.js";
import { parsePops } from "./parse.js";
import { pictures } from "./picture.js";
import { scene } from "./scene.js";
import { state } from "./state.js";
import { readStack, stackOptions, type StackQuestion } from "./read.js";
import { revision, practice } from "./revision.js";

export const stack: Topic<StackQuestion, typeof pictures> = {
  name: "stack",
  summary: "say whether a stack can print a sequence, and why",
  input: {
    name: "seq",
    description: "the values in the order they are popped, or several such choices",
    example: '"4 6 8 7 5 3 2 9 0 1"',
    isList: true,
  },
  options: [
    {
      name: "pushes",
      value: "seq",
      description: "the push order (default: the values, ascending)",
    },
    {
      name: "capacity",
      value: "k",
      description: "the most values that the stack can hold (default: no limit)",
    },
    {
      name: "ask",
      value: "what",
      description:
        "impossible or possible, of several choices; or capacity, the least that prints one (default: impossible)",
      choices: {
        impossible: "which are impossible",
        possible: "which are possible",
        capacity: "the least capacity",
      },
    },
    { name: "run", description: 'say what operations print, such as "push 1, pop" or "a b * *"' },
  ],
  read: (input, options) => readStack(input, stackOptions(options)),
  explain: explainStack,
  check(question, written) {
    if (question.kind === "pops") return gradePops(question, parsePops(question, written));
    if (question.kind === "choices") return gradeChoices(question, parseChoices(question, written));
    return checkRun(question, written);
  },
  trace: (question) => (question.kind === "run" ? resultsTrace(stackRun(question)) : undefined),
  answerForm:
    'Write "possible" and the operations, as in "possible: push 1, push 2, pop, pop", or ' +
    '"impossible" and the block, as in "impossible: y lies on x".',
  answerFormOf(question) {
    if (question.kind === "run") return 'Write what is printed, in order, as in "printed: x y z".';
    if (question.kind === "choices")
      return `Name the ${question.ask} ones, as in "X and Y" or "none".`;
    return question.ask && 'Write the capacity, as in "the least capacity is 99", or "impossible".';
  },
  asksWhy: (question) =>
    question.kind === "pops" &&
    !question.ask &&
    handout.questions[0].choices.includes(Array.from(question.pops).join(" ")),
  state,
  practice,
  revision,
  byHand,
  title: "Stack sequences",
  exercises,
  pictures,
  scene,
  choose: explainChoices,
};
