// A question's wording as a topic's bare input, and a question back in words.
import { GAP, shortened } from "../document/wording.js";
import { headingsNote } from "../input/sequence.js";
import { tidy } from "../input/tidy.js";
import { draftQuestion, wordings } from "../prose/questions/drafts.js";
import { isSentence } from "../prose/questions/values.js";
import { ON, type Statement, type Topic, type TopicOptions } from "../topics/topic.js";

export interface Bare<List> {
  input: List | string;
  /** Those that the wording states, and that were not given. */
  options: TopicOptions;
  /** How the wording was read. There are none if the text was bare. */
  notes: string[];
}

const MOST_WORDS = 200;
export const READ_AS = "The question was read as: ";

/** Options that are `given` outrank the wording. */
export function asBare<List>(
  topic: string,
  text: List | string,
  given: Record<string, unknown> = {},
): Bare<List> {
  const draft = typeof text === "string" && draftQuestion(topic, text, given);
  if (!draft) return { input: text, options: {}, notes: [] };
  const taken = Object.entries(draft.options).filter(
    ([name, value]) => value !== undefined && given[name] === undefined,
  );
  const around = tidy(text as string)
    .replace(draft.input, "\n")
    .split("\n")
    .filter((line) => /\p{L}|\[\d/u.test(line) && !draft.input.includes(line.trim()));
  const facts = taken.map(([name, value]) => (value === ON ? name : `${name} ${value}`));
  const notes = [
    ...(around.length > 0 ? [headingsNote(around)] : []),
    ...(facts.length > 0 ? [`Read from the question: ${facts.join("; ")}.`] : []),
  ];
  return { input: draft.input, options: Object.fromEntries(taken), notes };
}

/** The topic as commands and question sets have it: its lists may come with their wording. */
export function takingWording(topic: Topic): Topic {
  if (wordings[topic.name]?.isCount) return topic;
  return {
    ...topic,
    read(text, given) {
      const bare = asBare(topic.name, text, given);
      const { question, notes } = topic.read(bare.input, { ...given, ...bare.options });
      const all = [...bare.notes, ...notes];
      if (bare.notes.length > 0 || (notes.length > 0 && isSentence(text))) {
        all.unshift(READ_AS + inOneSentence(statementOf(topic, question, given)));
      }
      return { question, notes: all };
    },
  };
}

/** Every value and rule of a question, and what `--ask` or else the topic asks for. */
export function statementOf(topic: Topic, question: unknown, options: TopicOptions): Statement {
  const usual = topic.state!(question);
  const other = askedFor(topic, options);
  return other ? { ...usual, task: `Give ${other}.` } : usual;
}

export function askedFor({ asks }: Topic, options: TopicOptions): string | undefined {
  const about = asks?.[String(options.ask).trim().toLowerCase()]?.about;
  return about?.replace(/--(\w+)/g, (_, name) => `${name} ${options[name] ?? "(0,0)"}`);
}

export function inOneSentence({ given, task }: Statement): string {
  const clauses = [...given, task]
    .map((part) => shortened(part.split(" "), MOST_WORDS, GAP).join(" "))
    .flatMap((part) => part.split(/(?<=[.?]) (?=\p{Lu})/u));
  // A name or a label keeps its capital.
  const following = (clause: string): string =>
    clause.replace(/^(?:\p{Lu}(?=\p{Ll}+[ ,:])|A(?= \p{Ll}{2}))/u, (first) => first.toLowerCase());
  return clauses
    .map((clause, i) => (i === 0 ? clause : following(clause)))
    .map((clause, i) => (i < clauses.length - 1 ? clause.replace(/\.$/, "") : clause))
    .join("; ")
    .replace(/\?; (.*)\.$/, "; $1.");
}
