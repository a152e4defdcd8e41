import type { Command } from "commander";
import { readCount } from "../input/count.js";
import { kinds, newSeed } from "../course/kinds.js";
import { printAnswer, withOutputFlags, type OutputFlags } from "./answering/print.js";

interface PracticeFlags extends OutputFlags {
  seed?: string;
  count?: string;
  versions?: string;
  key: boolean;
}

export function practiceCommand(program: Command): void {
  const command = program
    .command("practice")
    .description("write fresh questions, with a key")
    .argument(
      "<topic>",
      `all, for the handouts' six topics; course, for every topic; or some of these, with commas between: ${kinds.map(({ name }) => name).join(", ")}`,
    )
    .option("--seed <s>", "the same seed gives the same questions (default: a new one)")
    .option("--count <k>", "how many questions (default: 5, or on a mixed paper one on each topic)")
    .option("--versions <n>", "set N parallel papers, each with a name line and its own key")
    .option("--no-key", "leave out the answers, and the seed");
  withOutputFlags(command).action(print);
}

async function print(topic: string, flags: PracticeFlags): Promise<void> {
  const { MOST_QUESTIONS, practice } = await import("../course/practice.js");
  const { MOST_VERSIONS } = await import("../course/versions.js");
  const { seed = newSeed(), key } = flags;
  const count = countIn("questions", flags.count, MOST_QUESTIONS);
  const versions = countIn("versions", flags.versions || undefined, MOST_VERSIONS);
  await printAnswer(practice(topic, { seed, count, key, versions }), flags);
  if (!key && flags.seed === undefined) console.error(`For its key, give --seed ${seed}.`);
}

function countIn(what: string, text: string | undefined, most: number): number | undefined {
  return text === undefined ? text : Number(readCount(`The number of ${what}`, text, 1, most));
}
