import type { Command } from "commander";
import { readCount } from "../input/count.js";
import { kinds, newSeed } from "../course/kinds.js";
import { formatOption, outputOption, printAnswer, type OutputFlags } from "./answering/print.js";

interface PracticeFlags extends OutputFlags {
  seed?: string;
  count?: string;
  versions?: string;
  key: boolean;
}

export function practiceCommand(program: Command): void {
  program
    .command("practice")
    .description("write fresh questions, with a key")
    .argument(
      "<topic>",
      `all, for the handouts' six topics; course, for every topic; or some of these, with commas between: ${kinds.map(({ name }) => name).join(", ")}`,
    )
    .option("--seed <s>", "the same seed gives the same questions (default: a new one)")
    .option("--count <k>", "how many questions (default: 5, or on a mixed paper one on each topic)")
    .option("--versions <n>", "set N parallel papers, each with a name line and its own key")
    .option("--no-key", "leave out the answers, and the seed")
    .addOption(formatOption())
    .addOption(outputOption())
    .action(async (topic: string, { seed, count, key, versions, ...output }: PracticeFlags) => {
      const { MOST_QUESTIONS, practice } = await import("../course/practice.js");
      const { MOST_VERSIONS } = await import("../course/versions.js");
      const wanted =
        count === undefined
          ? undefined
          : Number(readCount("The number of questions", count, 1, MOST_QUESTIONS));
      const papers =
        versions && Number(readCount("The number of versions", versions, 1, MOST_VERSIONS));
      const chosen = seed ?? newSeed();
      await printAnswer(
        practice(topic, { seed: chosen, count: wanted, key, versions: papers || undefined }),
        output,
      );
      if (!key && seed === undefined) console.error(`For its key, give --seed ${chosen}.`);
    });
}
