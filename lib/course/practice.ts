import { listing, paragraph, strong, type Answer, type Block } from "../document/model.js";
import { requireWhole } from "../input/whole-number.js";
import type { Topic } from "../topics/topic.js";
import { kindNamed, mixedKinds, newSeed, promptBlocks, questionsOf, typedSeed } from "./kinds.js";
import { handoutTopics, topics } from "./topics.js";
import { argumentsOf, checkWritten } from "./written.js";

export const MOST_QUESTIONS = 1_000;

export interface PracticeOptions {
  /** The same seed gives the same questions. Without one, a seed is chosen and shown. */
  seed?: number | string;
  count?: number;
  /** False leaves out the key. */
  key?: boolean;
  /** Stands for one student, who gets other numbers. `workbook assign` writes it. */
  copy?: string;
}

export interface Quiz extends Answer {
  /** Marks a written answer to a question, counted from 1. */
  check(number: number, written: string): void;
}

/** The mixed papers. `all` keeps to the handouts' topics, so that its seeds never change. */
const mixes: Record<string, { title: string; topics: readonly Topic[] }> = {
  all: { title: "all topics", topics: handoutTopics },
  course: { title: "the whole course", topics },
};

/** Fresh questions, with a key. `name` is a topic, a kind of question, "all" or "course". */
export function practice(name: string, options: PracticeOptions = {}): Quiz {
  const typed = String(name).trim().toLowerCase();
  const mix = Object.hasOwn(mixes, typed) ? mixes[typed] : undefined;
  const only = mix ? undefined : kindNamed(name);
  const { seed = newSeed(), count = mix?.topics.length ?? 5, key = true } = options;
  requireWhole("The number of questions", count, 1, MOST_QUESTIONS);
  const wanted = only
    ? Array(Number(count)).fill(only)
    : mixedKinds(typedSeed(seed), count, mix!.topics);
  const questions = questionsOf(wanted, typedSeed(seed), options.copy);
  const keys = questions.flatMap((question, i): Block[] => [
    paragraph(strong(`Question ${i + 1}`)),
    listing(question.key),
  ]);
  return {
    kind: "answer",
    // The seed would give the key to anyone with the workbook.
    title: `Practice: ${only?.name ?? mix!.title}${key ? `, seed ${seed}` : ""}`,
    blocks: [
      ...questions.flatMap((question, i) => promptBlocks(question, i + 1)),
      ...(key ? [{ kind: "hidden", summary: "Key", blocks: keys } as const] : []),
    ],
    data: () => ({
      topic: only?.topic.name ?? typed,
      seed: String(seed),
      questions: questions.map((question) => ({
        topic: question.kind.topic.name,
        kind: question.kind.name,
        prompt: question.prompt,
        input: [question.input, ...argumentsOf(question.options)],
        key: key ? question.key : undefined,
      })),
    }),
    check(number, written) {
      requireWhole("The question number", number, 1, count);
      const { kind, input, options } = questions[number - 1];
      checkWritten(kind.topic.name, input, written, { ...options, reason: kind.asksWhy });
    },
  };
}
