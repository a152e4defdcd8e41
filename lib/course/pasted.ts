// A question that comes with no command: which topic it is, and what it asks.
import type { Answer } from "../document/model.js";
import { InputError } from "../errors.js";
import { tidy } from "../input/tidy.js";
import { answerTo, ON, optionsFor, type Topic, type TopicOptions } from "../topics/topic.js";
import { topics } from "./topics.js";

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
  answer: Answer;
}

/** A topic's name and then its input, rather than a sentence or a title that starts with the name. */
const COMMAND =
  /^\s*(?:\$ )?(?:npx )?(?:(?:algorithms-)?workbook )?([a-z]+):? +(?=["'[(\d-]|(?!.*(?:\b(?:sort\w*|the|of|is)\b|[:?]))\S.*\s*$)/i;
const LONGEST_WORDING = 5_000;
const FLAG = /\s--([a-z][a-z-]*)/g;

/** The topics that it could be: one, when that is plain. */
export function topicsFor({ text: typed, topic: chosen }: Asked): Topic[] {
  const text = tidy(typed);
  const named = (name?: string): Topic[] => topics.filter((topic) => topic.name === name);
  const cued = topics.filter(({ pasting }) => pasting?.cues.test(text.slice(0, LONGEST_WORDING)));
  const fitting = (): Topic[] =>
    (cued.length > 0 ? cued : topics).filter((topic) => {
      try {
        return topic.pasting?.looksLike(topic.read(text, {}).question);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
  const tries = [
    () => named(chosen),
    () => named(COMMAND.exec(text)?.[1].toLowerCase()),
    () => (cued.length === 1 ? cued : fitting()),
    () => cued,
  ];
  for (const attempt of tries) {
    const found = attempt();
    if (found.length > 0) return found;
  }
  return [...topics];
}

/** Reads the wording, or a command such as `hanoi 3 --to 2`. Options that were set outrank both. */
export function understand(topic: Topic, asked: Asked): Understood {
  const typed = asCommand(topic, asked.text);
  const worded =
    typed.input.length > LONGEST_WORDING ? undefined : topic.pasting?.inWords?.(tidy(typed.input));
  const input = worded?.input ?? typed.input;
  const options = optionsFor(topic, { ...worded?.options, ...typed.options, ...asked.options });
  const { notes } = topic.read(input, options);
  const whole = answerTo(topic, input, options);
  const answer = { ...whole, blocks: whole.blocks.slice(notes.length) };
  const taken = [input, ...Object.entries(options).map(([name, value]) => `${name} ${value}`)];
  const fromWords = worded ? [`Only this was taken from the wording: ${taken.join(", ")}.`] : [];
  if (worded?.note) fromWords.push(worded.note);
  return { topic, input, options, notes: [...fromWords, ...notes], answer };
}

function asCommand(topic: Topic, text: string): { input: string; options: TopicOptions } {
  const start = COMMAND.exec(text);
  const rest = start?.[1].toLowerCase() === topic.name ? ` ${text.slice(start[0].length)}` : text;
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
