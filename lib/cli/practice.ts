import type { Command } from "commander";
import { readCount } from "../input/count.js";
import { topics } from "../course/topics.js";
import { formatOption, printAnswer, type Format } from "./answering/print.js";

interface PracticeFlags {
  seed?: string;
  count: string;
  key: boolean;
  format: Format;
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
    .action(async (topic: string, { seed, count, key, format }: PracticeFlags) => {
      const { MOST_QUESTIONS, practice } = await import("../course/practice.js");
      const wanted = Number(readCount("The number of questions", count, 1, MOST_QUESTIONS));
      await printAnswer(practice(topic, { seed, count: wanted, key }), format);
    });
}
