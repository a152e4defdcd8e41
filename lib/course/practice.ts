import { listing, paragraph, room, strong, type Answer, type Block } from "../document/model.js";
import { requireWhole } from "../input/whole-number.js";
import type { Topic } from "../topics/topic.js";
import {
  kindNamed,
  mixedKinds,
  newSeed,
  promptBlocks,
  questionsOf,
  typedSeed,
  type AskedQuestion,
} from "./kinds.js";
import { handoutTopics, topics } from "./topics.js";
import { MOST_VERSIONS, versionPages, versionsOf } from "./versions.js";
import { argumentsOf, checkWritten } from "./written.js";

export const MOST_QUESTIONS = 1_000;
const LINES_TO_WRITE_IN = 6;

export interface PracticeOptions {
  /** The same seed gives the same questions. Without one, a seed is chosen and shown. */
  seed?: number | string;
  count?: number;
  /** False leaves out the key. */
  key?: boolean;
  /** Stands for one student, who gets other numbers. `workbook assign` writes it. */
  copy?: string;
  /** How many parallel papers to set. */
  versions?: number;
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

/** Fresh questions, with a key. `name` is "all", "course", or kinds of question with commas between. */
export function practice(name: string, options: PracticeOptions = {}): Quiz {
  const typed = String(name).trim().toLowerCase();
  const mix = Object.hasOwn(mixes, typed) ? mixes[typed] : undefined;
  const kinds = mix ? [] : typed.split(/\s*,\s*(?=.)/).map(kindNamed);
  const usual = mix?.topics.length ?? (kinds.length > 1 ? kinds.length : 5);
  const { seed = newSeed(), count = usual, key = true } = options;
  requireWhole("The number of questions", count, 1, MOST_QUESTIONS);
  const wanted = mix
    ? mixedKinds(typedSeed(seed), count, mix.topics)
    : Array.from({ length: Number(count) }, (_, i) => kinds[i % kinds.length]);
  if (options.versions !== undefined)
    requireWhole("The number of versions", options.versions, 1, MOST_VERSIONS);
  const versions = options.versions
    ? versionsOf(wanted, typedSeed(seed), options.versions)
    : undefined;
  const questions = versions?.[0].questions ?? questionsOf(wanted, typedSeed(seed), options.copy);
  const about = mix?.title ?? kinds.map((kind) => kind.name).join(", ");
  const dataOf = (asked: AskedQuestion[]): object[] =>
    asked.map((question) => ({
      topic: question.kind.topic.name,
      kind: question.kind.name,
      prompt: question.prompt,
      input: [question.input, ...argumentsOf(question.options)],
      key: key ? question.key : undefined,
    }));
  return {
    kind: "answer",
    // The seed would give the key to anyone with the workbook, and version A is handed out with its title.
    title: `Practice: ${about}${key && !versions ? `, seed ${seed}` : ""}`,
    blocks: versions
      ? versionPages(
          versions,
          withRoom,
          key ? (asked) => [paragraph(`Seed ${seed}.`), ...keyOf(asked)] : undefined,
        )
      : [
          ...questions.flatMap((question, i) => promptBlocks(question, i + 1)),
          ...(key ? [{ kind: "hidden", summary: "Key", blocks: keyOf(questions) } as const] : []),
        ],
    data: () => ({
      topic: kinds.length === 1 ? kinds[0].topic.name : typed,
      seed: String(seed),
      questions: dataOf(questions),
      versions: versions?.map((one) => ({ version: one.letter, questions: dataOf(one.questions) })),
    }),
    check(number, written) {
      requireWhole("The question number", number, 1, count);
      const { kind, input, options } = questions[number - 1];
      checkWritten(kind.topic.name, input, written, { ...options, reason: kind.asksWhy });
    },
  };
}

function withRoom(questions: AskedQuestion[]): Block[] {
  return questions.map((question, i) => room(LINES_TO_WRITE_IN, promptBlocks(question, i + 1)));
}

function keyOf(questions: AskedQuestion[]): Block[] {
  return questions.flatMap(({ key }, i) => [paragraph(strong(`Question ${i + 1}`)), listing(key)]);
}
