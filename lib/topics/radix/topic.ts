import { readCount } from "../../input/count.js";
import { readSequence } from "../../input/sequence.js";
import type { Value } from "../../input/value.js";
import type { Topic } from "../topic.js";
import { checkTrace } from "./check.js";
import { exercises } from "./exercises.js";
import { explainRadix } from "./explain.js";
import { pictures } from "./picture.js";
import { practice } from "./practice.js";

export interface RadixQuestion {
  values: Value[];
  base: number;
}

export const radix: Topic<RadixQuestion, typeof pictures> = {
  name: "radix",
  summary: "write out the trace of an LSD radix sort",
  input: {
    name: "values",
    description: "the whole numbers or words to sort",
    example: '"245, 163, 207, 109, 243, 9, 26, 33, 3"',
    isList: true,
  },
  options: [
    {
      name: "base",
      value: "b",
      description: "2 to 36, or 256; values are still typed in decimal (default: 10)",
    },
  ],
  read(input, { base = "10" }) {
    const { values, notes } = readSequence(input);
    return { question: { values, base: Number(readCount("The base", base, 2, 256)) }, notes };
  },
  explain: ({ values, base }) => explainRadix(values, base),
  check: checkTrace,
  answerForm:
    'Write the order after each pass on a line of its own, as in "Pass 1: 31 21 12", or each ' +
    'bucket on a line of its own, as in "1: 31, 21".',
  practice,
  exercises,
  pictures,
};
