import type { Command } from "commander";
import { readCount } from "../input/count.js";
import { topics } from "../course/topics.js";
import { formatOption, outputOption, printAnswer, type OutputFlags } from "./answering/print.js";

interface PracticeFlags extends OutputFlags {
  seed?: string;
  count: string;
  key: boolean;
}

export function practiceCommand(program: Command): void {
  program
    .command("practice")
    .description("write fresh questions, with a key")
    .argument("<topic>", topics.map(({ name }) => name).join(", "))
    .option("--seed <s>", "the same seed gives the same questions (default: a new one)")
    .option("--count <k>", "how many questions", "5")
    .option("--no-key", "leave out the answers")
    .addOption(formatOption())
    .addOption(outputOption())
    .action(async (topic: string, { seed, count, key, ...output }: PracticeFlags) => {
      const { MOST_QUESTIONS, practice } = await import("../course/practice.js");
      const wanted = Number(readCount("The number of questions", count, 1, MOST_QUESTIONS));
      await printAnswer(practice(topic, { seed, count: wanted, key }), output);
    });
}
