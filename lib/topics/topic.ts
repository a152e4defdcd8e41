import { inBrief, note } from "../document/brief.js";
import { paragraph, type Answer, type Block } from "../document/model.js";
import { listed, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import type { Marking } from "../marking/marking.js";
import { asTyped, type Given } from "../input/given.js";
import type { Exercise } from "../marking/exercise.js";
import type { Scene } from "../marking/steps/scene.js";
import type { Random } from "../measure/random.js";
import type { Trace } from "../trace/trace.js";
import type { JavaQuestion } from "./java.js";
import { asAsked, type Ask } from "./asks.js";
import type { Board } from "./by-hand.js";
import type { Revision } from "./revision.js";

/** The most values or steps that a topic's `pictures` draw. */
export const MOST_DRAWN = 50;

/** A topic's manifest: all that the rest of the workbook knows of one question. */
export interface Topic<Question = unknown, Pictures = object> {
  name: string;
  summary: string;
  input: { name: string; description: string; example: string; isList: boolean; fallback?: string };
  options: TopicOption[];
  /** Takes bare input, under any title or label. `course/wording.ts` deals with sentences. */
  read(input: string, options: TopicOptions): Reading<Question>;
  explain(question: Question): Answer;
  /** The question in words, for an exam paper. */
  state?(question: Question): Statement;
  /** Parses an exact answer and grades it, or throws `Unreadable`. */
  check(question: Question, written: string): Marking;
  /** The question as a run of states, if it is one. A page makes its worksheet from this. */
  trace?(question: Question): Trace | undefined;
  /** How to write an answer, with an example that gives nothing away. */
  answerForm: string;
  /** The same, for a kind of question that is answered another way. */
  answerFormOf?(question: Question): string | undefined;
  /** Is this a question of the handout's that asks for a reason as well as a verdict? */
  asksWhy?(question: Question): boolean;
  /** Questions without end. A seed must give the same ones in every release. */
  practice(random: Random): Iterable<PracticeQuestion>;
  /** Its other kinds of practice question, and the passages that explain its mistakes. */
  revision?: Revision;
  /** What else `--ask` can ask about its input. List `askOption(asks)` among the options. */
  asks?: Record<string, Ask<Question>>;
  /** A board on which a page lets the question be worked, if it is small enough. */
  byHand?(question: Question): Board | undefined;
  /** What a page calls it. */
  title?: string;
  /** What a question is worth in a homework, if not 1. */
  points?: number;
  /** What `check` marks in a cell, by id. Every command loads these, so keep them light. */
  exercises: Record<string, Exercise>;
  /** What `java check` marks, if the question is handed in as Java. */
  java?: JavaQuestion;
  /** Its members of `draw`. */
  pictures: Pictures;
  /** Its picture of a run that is being stepped through. */
  scene?: Scene;
  /** The name of its widget, which `NAME.browser.ts` and `NAME.browser.css` bring to life. */
  game?: string;
  /** The handout's parts that are answered in code or prose, by name. */
  parts?: Record<string, () => Part>;
  /** The answer to a multiple-choice question, from the answers to its choices. */
  choose?(choices: Lettered[], options: TopicOptions): Answer;
}

export interface TopicOption {
  name: string;
  /** What `--help` calls its value. A switch has none, and is `ON` when it is given. */
  value?: string;
  /** It ends with the default, if there is one, as in "(default: 10)". A form shows that. */
  description: string;
  /** Each value in words, for a form's list. A `value` such as `min|max` is a list too. */
  choices?: Record<string, string>;
}
export type TopicOptions = Record<string, string | undefined>;
export const ON = "true";

/** Options as a program or a question set gives them. `inputBase` is `input-base`. */
export type GivenOptions = Record<string, Given | boolean | undefined>;

/** A question as it was understood, with a note on anything that was set aside. */
export interface Reading<Question> {
  question: Question;
  notes: string[];
}

export interface Statement {
  /** What to write. A question's own prompt takes its place. */
  task: string;
  /** Paragraphs that hold every value and rule that the answer depends on. */
  given: string[];
}

export interface PracticeQuestion {
  /** Each line is a paragraph. */
  prompt: string;
  /** How to write the answer, if not as the topic says. */
  answerForm?: string;
  input: string;
  options?: Record<string, string>;
  /** An answer that `check` marks correct. */
  key: string;
  /** What a student's own version must share. Without it, the count of numbers asked and answered. */
  size?: number;
}

export interface Part {
  title: string;
  blocks: Block[];
}

export interface Lettered {
  letter: string;
  answer: Answer;
}

export function answerTo(manifest: Topic, input: string, options: TopicOptions): Answer {
  const topic = asAsked(manifest, options);
  const { question, notes } = topic.read(input, options);
  return withNotes(topic.explain(question), notes);
}

/** The options as typed. One that the topic lacks is refused, never ignored. */
export function optionsFor(topic: Topic, given: GivenOptions = {}): TopicOptions {
  const names = topic.options.map(({ name }) => name);
  const typed: TopicOptions = {};
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined) continue;
    const name = key.replace(/(?<=[a-z])[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const option = topic.options[names.indexOf(name)];
    if (!option) {
      const known = names.length > 0 ? `It takes ${listed(names)}.` : "It takes none.";
      throw new InputError(`${topic.name} has no option ${quoted(key)}. ${known}`);
    }
    if (option.value) typed[name] = asTyped(value as Given);
    else if (String(value) === ON) typed[name] = ON;
    else if (String(value) !== "false") {
      throw new InputError(`The option ${name} is true or false, not ${quoted(value)}.`);
    }
  }
  return typed;
}

/** The answer, opening with the notes on how its input was read. */
export function withNotes(answer: Answer, notes: string[]): Answer {
  if (notes.length === 0) return answer;
  return {
    kind: "answer",
    title: answer.title,
    get blocks() {
      return [...notes.map((note) => paragraph(note)), ...answer.blocks];
    },
    brief: () => [...notes.map(note), ...inBrief(answer).blocks],
    data() {
      const data: { notes?: string[] } = answer.data();
      return Object.assign(data, { notes: [...new Set([...notes, ...(data.notes ?? [])])] });
    },
  };
}
