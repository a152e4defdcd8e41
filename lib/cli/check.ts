import type { Command } from "commander";
import { GAP, shortened } from "../document/wording.js";
import { InputError } from "../errors.js";
import type { Marking } from "../marking/marking.js";
import { topicNamed, topics } from "../course/topics.js";
import { isBare } from "../prose/questions/values.js";
import { optionsFor, withNotes, type TopicOption, type TopicOptions } from "../topics/topic.js";
import {
  acceptingNegatives,
  fileOption,
  flagFor,
  flagsGiven,
  inputText,
  readText,
} from "./answering/input.js";
import { formatOf, printAnswer, withOutputFlags, type OutputFlags } from "./answering/print.js";

interface CheckOptions extends OutputFlags {
  answer: string;
  file?: string;
  exact?: boolean;
}

const MOST_NAMED = 6;
const exitStatus = { correct: 0, wrong: 1, unreadable: 2, "not-attempted": 2 };

export function check(program: Command): void {
  const command = acceptingNegatives(program.command("check"))
    .description("mark a written answer, and name its first wrong step")
    .argument("<topic>", topics.map(({ name }) => name).join(", "))
    .argument("[input...]", "the question, as its own command takes it")
    .requiredOption("--answer <file>", "the written answer; - is standard input")
    .option("--exact", "mark only an exact answer; prose is unreadable, and gets a draft")
    .addOption(fileOption())
    .addHelpText(
      "after",
      '\nFor what a topic\'s flags mean, see workbook TOPIC --help.\n\nExample:\n  echo "7 -> 6 -> 3 -> 1" | workbook check minsteps 7 --answer -',
    );
  const flags = topicFlags();
  for (const flag of flags) command.addOption(flagFor(flag));
  withOutputFlags(command).action((name, words, options) =>
    mark(name, words, options, flagsGiven(flags, command)),
  );
}

/** Each name once, as a flag may come before the topic that gives it its meaning. */
function topicFlags(): TopicOption[] {
  const flags = new Map(topics.flatMap(({ options }) => options).map((one) => [one.name, one]));
  return [...flags.values()].map(({ name, value }) => {
    const takers = topics.filter(({ options }) => options.some((one) => one.name === name));
    const names = shortened(
      takers.map((topic) => topic.name),
      MOST_NAMED,
      GAP,
    );
    return { name, value: value && "value", description: `for ${names.join(", ")}` };
  });
}

async function mark(
  name: string,
  words: string[],
  { answer, file, exact, ...output }: CheckOptions,
  flags: TopicOptions,
): Promise<void> {
  const topic = topicNamed(name);
  if (answer === "-" && [file, ...words].includes("-")) {
    throw new InputError("Standard input can give the question or the answer, but not both.");
  }
  const input = await inputText(topic, words, file);
  const { markWritten } = await import("../course/written.js");
  const { markingAnswer } = await import("../marking/report.js");
  let marking: Marking = markWritten(
    topic,
    input,
    optionsFor(topic, flags),
    await readText(answer),
    { exact },
  );
  if (marking.verdict === "not-attempted") {
    marking = { verdict: "unreadable", message: `The answer is empty. ${marking.message}` };
  }
  process.exitCode = exitStatus[marking.verdict];
  const marked = markingAnswer(marking, formatOf(output) === "text" ? "" : "Your answer, marked");
  const notes = isBare(input) ? [] : topic.read(input, optionsFor(topic, flags)).notes;
  await printAnswer(withNotes(marked, notes), output);
}
