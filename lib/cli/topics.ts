import type { Command } from "commander";
import { handoutTopics, topics } from "../course/topics.js";
import { answerTo } from "../topics/topic.js";
import {
  acceptingNegatives,
  fileOption,
  flagFor,
  flagsGiven,
  inputText,
} from "./answering/input.js";
import { briefOption, printAnswer, withOutputFlags, type OutputFlags } from "./answering/print.js";

/** A command for each question, which writes the answer for any input. */
export function topicCommands(program: Command): void {
  for (const topic of topics) {
    const { name, description, example } = topic.input;
    const command = acceptingNegatives(program.command(topic.name))
      .description(topic.summary)
      .helpGroup(
        handoutTopics.includes(topic) ? "The handouts' questions:" : "The rest of the course:",
      )
      .argument(`[${name}...]`, description)
      .addHelpText("after", `\nExample:\n  workbook ${topic.name} ${example}`);
    for (const option of topic.options) command.addOption(flagFor(option));
    command.addOption(fileOption()).addOption(briefOption());
    withOutputFlags(command).action(
      async (words: string[], flags: OutputFlags & { file?: string }) => {
        const input = await inputText(topic, words, flags.file);
        await printAnswer(answerTo(topic, input, flagsGiven(topic.options, command)), flags);
      },
    );
  }
}
