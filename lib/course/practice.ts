import { listing, paragraph, strong, type Answer, type Block } from "../document/model.js";
import { quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { requireWhole } from "../input/whole-number.js";
import { seededRandom } from "../measure/random.js";
import { topicNamed } from "./topics.js";
import type { PracticeQuestion, Topic } from "../topics/topic.js";
import { argumentsOf, checkWritten } from "./written.js";

export const MOST_QUESTIONS = 1_000;
/** Some topics have only a few different questions, so a repeat is allowed in the end. */
const MOST_REPEATS_SKIPPED = 20;

export interface PracticeOptions {
  /** The same seed gives the same questions. Without one, a seed is chosen and shown. */
  seed?: number | string;
  count?: number;
  /** False leaves out the key. */
  key?: boolean;
}

export interface Quiz extends Answer {
  /** Marks a written answer to a question, counted from 1. */
  check(number: number, written: string): void;
}

/** Fresh questions on a topic, with a key. */
export function practice(topicName: string, options: PracticeOptions = {}): Quiz {
  const { seed = 1 + Math.floor(Math.random() * 9_999), count = 5, key = true } = options;
  const topic = topicNamed(topicName);
  requireWhole("The number of questions", count, 1, MOST_QUESTIONS);
  if (String(seed).trim() === "") throw new InputError(`The seed ${quoted(seed)} is blank.`);
  const questions = distinctQuestions(topic, String(seed).trim(), count);
  const keys = questions.flatMap((question, i): Block[] => [
    paragraph(strong(`Question ${i + 1}`)),
    listing(question.key),
  ]);
  return {
    kind: "answer",
    title: `Practice: ${topic.name}, seed ${seed}`,
    blocks: [
      ...questions.map(({ prompt }, i) => paragraph(strong(`Question ${i + 1}. `), prompt)),
      ...(key ? [{ kind: "hidden", summary: "Key", blocks: keys } as const] : []),
    ],
    data: () => ({
      topic: topic.name,
      seed: String(seed),
      questions: questions.map((question) => ({
        prompt: question.prompt,
        input: [question.input, ...argumentsOf(question.options)],
        key: key ? question.key : undefined,
      })),
    }),
    check(number, written) {
      requireWhole("The question number", number, 1, count);
      const { input, options } = questions[number - 1];
      checkWritten(topic.name, input, written, options);
    },
  };
}

function distinctQuestions(topic: Topic, seed: string, count: number): PracticeQuestion[] {
  const questions: PracticeQuestion[] = [];
  let skipped = 0;
  for (const question of topic.practice(seededRandom(`${topic.name} ${seed}`))) {
    const isRepeat = questions.some(({ prompt }) => prompt === question.prompt);
    if (isRepeat && skipped++ < MOST_REPEATS_SKIPPED) continue;
    skipped = 0;
    if (questions.push(question) === count) break;
  }
  return questions;
}
