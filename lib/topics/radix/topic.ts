import type { Topic, Statement } from "../topic.js";
import { byHand } from "./by-hand.js";
import { checkTrace } from "./check.js";
import { exercises } from "./exercises.js";
import { explainRadix } from "./explain.js";
import { nameOf } from "./keys.js";
import { keysFor } from "./passes.js";
import { pictures } from "./picture.js";
import { scene } from "./scene.js";
import { worksheetTrace } from "./trace.js";
import { radixOptions, readRadix, type RadixQuestion } from "./read.js";
import { revision, practice } from "./revision.js";

export const radix: Topic<RadixQuestion, typeof pictures> = {
  name: "radix",
  summary: "write out the trace of a radix sort",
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
      description: "sort in base 2 to 36, or 256 (default: the input base)",
    },
    {
      name: "input-base",
      value: "b",
      description: "the base that the values are typed in (default: 10)",
    },
    { name: "pass", value: "k", description: "stop after this pass (default: every pass)" },
    { name: "counts", description: "give each pass as count and start-index tables" },
    { name: "msd", description: "take the most significant digit first" },
  ],
  read: (input, options) => readRadix(input, radixOptions(options)),
  explain: explainRadix,
  check: checkTrace,
  trace: worksheetTrace,
  answerForm:
    'Write the order after each pass on a line of its own, as in "Pass 1: 31 21 12", or each ' +
    'bucket on a line of its own, as in "1: 31, 21".',
  answerFormOf({ counts, pass }) {
    if (counts)
      return 'For each pass, write a line such as "count: 0 2 1 …" and one such as "start: 0 0 2 …", or a table with those columns.';
    return pass ? `Write the order after pass ${pass} on one line, as in "31 21 12".` : undefined;
  },
  state,
  practice,
  revision,
  byHand,
  title: "Radix sort",
  exercises,
  pictures,
  scene,
};

function state(question: RadixQuestion): Statement {
  const { base, inputBase = 10, pass, msd, counts } = question;
  const keys = keysFor(question);
  const values = keys.keys.map(({ value }) => nameOf(keys, value)).join(", ");
  const what = counts ? "the count and start-index tables of" : "the order after";
  const method = `${msd ? "MSD" : "LSD"} radix sort${keys.words ? "" : ` in base ${base}`}`;
  const typed = inputBase === 10 ? "" : `, written in base ${inputBase}`;
  return {
    task: `Write ${what} ${pass ? `pass ${pass}` : "each pass"}.`,
    given: [`${method} puts this list${typed ? `${typed},` : ""} in ascending order: ${values}.`],
  };
}
