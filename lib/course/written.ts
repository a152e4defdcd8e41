import { InputError } from "../errors.js";
import { linesOf, Unreadable } from "../input/lines.js";
import type { Marking } from "../marking/marking.js";
import { submit } from "../marking/submit.js";
import { asTyped, type Given } from "../input/given.js";
import { quoted } from "../document/wording.js";
import { topicNamed } from "./topics.js";
import { asAsked } from "../topics/asks.js";
import {
  ON,
  optionsFor,
  type GivenOptions,
  type Topic,
  type TopicOptions,
} from "../topics/topic.js";

/** Marks a written answer in a cell. `options` are the topic's flags, such as `{ base: 2 }`. */
export function checkWritten(
  topicName: string,
  input: Given,
  written: string,
  options?: GivenOptions,
): void {
  const topic = topicNamed(topicName);
  const [typed, flags] = [asTyped(input), optionsFor(topic, options)];
  if (typeof written !== "string") {
    throw new InputError(
      `Write your answer as text, between backticks, not as ${quoted(written)}.`,
    );
  }
  const question = [topic.name, typed, ...argumentsOf(flags)].join(" ");
  const details = Object.entries(flags).map(([name, value]) => `, ${name} ${value}`);
  const title = `Written answer (${topic.name}): ${quoted(typed + details.join("")).slice(1, -1)}`;
  // Line 1 is the line after the opening backtick, as it is in a page's text box.
  const mark = (text: string): Marking => markWritten(topic, typed, flags, text.replace(/^\n/, ""));
  submit(question, { title, takes: "text", mark }, written);
}

export function markWritten(
  manifest: Topic,
  input: string,
  options: TopicOptions,
  written: string,
): Marking {
  const topic = asAsked(manifest, options);
  const { question } = topic.read(input, options);
  if (linesOf(written).length === 0) return { verdict: "not-attempted", message: topic.answerForm };
  try {
    return topic.check(question, written);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { verdict: "unreadable", message: `${error.message} ${topic.answerForm}` };
  }
}

export function argumentsOf(options: TopicOptions = {}): string[] {
  return Object.entries(options).flatMap(([name, value]) => [
    `--${name}`,
    ...(value === ON ? [] : [value!]),
  ]);
}
