// A question that comes with no command: which topic it is, and what it asks.
import type { Answer } from "../document/model.js";
import { tidy } from "../input/tidy.js";
import type { QuestionDraft } from "../prose/questions/wording.js";
import { afterCommand, likelyTopics } from "../prose/questions/which-topic.js";
import { answerTo, ON, optionsFor, type Topic, type TopicOptions } from "../topics/topic.js";
import { handoutTopics, topics } from "./topics.js";
import { asBare } from "./wording.js";

export interface Asked {
  text: string;
  /** The topic's name, if it was chosen. */
  topic?: string;
  options: TopicOptions;
}

export interface Understood {
  topic: Topic;
  input: string;
  options: TopicOptions;
  /** How the text was read. The answer is without these. */
  notes: string[];
  /** What was guessed, if the text was more than bare input. */
  draft?: QuestionDraft;
  answer: Answer;
}

const FLAG = /\s--([a-z][a-z-]*)/g;

/** The topics that it could be: one, when that is plain. */
export function topicsFor({ text, topic: chosen }: Asked): Topic[] {
  const named = topics.filter(({ name }) => name === chosen);
  return named.length > 0 ? named : likelyTopics(handoutTopics, tidy(text));
}

/** Reads the wording, or a command such as `hanoi 3 --to 2`. Options that were set outrank both. */
export function understand(topic: Topic, asked: Asked): Understood {
  const typed = asCommand(topic, asked.text);
  const given = { ...typed.options, ...asked.options };
  const { input, draft, ...bare } = asBare(topic.name, typed.input, given);
  const options = optionsFor(topic, { ...given, ...bare.options });
  const { notes } = topic.read(input, options);
  const whole = answerTo(topic, input, options);
  const answer = { ...whole, blocks: whole.blocks.slice(notes.length) };
  return { topic, input, options, notes: [...bare.notes, ...notes], draft, answer };
}

function asCommand(topic: Topic, text: string): { input: string; options: TopicOptions } {
  const rest = ` ${afterCommand(topic, text) ?? text}`;
  const unquoted = (part: string): string => part.trim().replace(/^(["'])([^"']*)\1$/, "$2");
  const [input, ...flags] = rest.split(FLAG).map(unquoted);
  const [inputs, options]: [string[], TopicOptions] = [[input], {}];
  for (let i = 0; i < flags.length; i += 2) {
    const [name, value] = flags.slice(i, i + 2);
    const isSwitch = topic.options.some((option) => option.name === name && !option.value);
    options[name] = isSwitch ? ON : value.replace(/^=/, "");
    if (isSwitch) inputs.push(value);
  }
  return { input: inputs.join(" ").trim(), options };
}
