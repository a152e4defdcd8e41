import type { Answer } from "../document/model.js";
import { listed, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import type { Marking } from "../marking/marking.js";
import type { Trace } from "../trace/trace.js";
import type { Board } from "./by-hand.js";
import type { Topic, TopicOption, TopicOptions } from "./topic.js";

/** Something else that an exam asks about a topic's input, chosen with `--ask`. */
export interface Ask<Question> {
  /** What it asks for, in `--help`. */
  about: string;
  answerForm: string;
  pose(question: Question, options: TopicOptions): Posed;
}

export interface Posed {
  explain(): Answer;
  /** Marks a written answer, or throws `Unreadable`. */
  check(written: string): Marking;
  board?(): Board | undefined;
  trace?(): Trace | undefined;
}

export function askOption(asks: Record<string, { about: string }>): TopicOption {
  const each = Object.entries(asks).map(([name, { about }]) => `"${name}" for ${about}`);
  const choices = Object.entries(asks).map(([name, { about }]) => [name, about]);
  const description = `${listed(each, "or")} (default: the usual question)`;
  return { name: "ask", value: "what", description, choices: Object.fromEntries(choices) };
}

/** The topic as it answers and marks what `--ask` names. */
export function asAsked(topic: Topic, { ask: typed }: TopicOptions): Topic {
  if (!topic.asks || typed === undefined) return topic;
  const [, ask] =
    Object.entries(topic.asks).find(([name]) => name === typed.trim().toLowerCase()) ?? [];
  if (!ask) {
    const known = listed(Object.keys(topic.asks), "or");
    throw new InputError(`For ${topic.name}, --ask takes ${known}, not ${quoted(typed)}.`);
  }
  const asked: Topic<Posed> = {
    ...topic,
    asks: undefined,
    answerForm: ask.answerForm,
    read(input, options) {
      const { question, notes } = topic.read(input, options);
      return { question: ask.pose(question, options), notes };
    },
    explain: (posed) => posed.explain(),
    check: (posed, written) => posed.check(written),
    trace: (posed) => posed.trace?.(),
    byHand: (posed) => posed.board?.(),
  };
  return asked;
}

/** Refuses an option that means something only beside one `--ask`. */
export function onlyWhenAsking(ask: string, option: string, options: TopicOptions): void {
  if (options[option] === undefined || options.ask?.trim().toLowerCase() === ask) return;
  throw new InputError(`--${option} goes with --ask ${ask}.`);
}
