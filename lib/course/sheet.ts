import { inBrief } from "../document/brief.js";
import { paragraph, strong, type Answer, type Block } from "../document/model.js";
import { withSequencesWhole } from "../document/sequences.js";
import { listed, quoted } from "../document/wording.js";
import { writeText } from "../document/text.js";
import { InputError, naming } from "../errors.js";
import { asTyped, type Given } from "../input/given.js";
import { topicNamed } from "./topics.js";
import { answerTo, optionsFor, type Topic } from "../topics/topic.js";
import type { QuestionSet, SetQuestion } from "./question-set.js";

/** Every question of a set, answered. A bad question is refused before anything is written. */
export function answerSheet({ title: typed = "Answers", questions }: QuestionSet): Answer {
  const title = oneLine(typed);
  const blocks = questions.map((question, i) =>
    naming(`question ${i + 1}`, () => labelled(question, labelOf(question, i))),
  );
  const data = (): object => ({ version: 1, title, questions: blocks.map((one) => one.data()) });
  return { kind: "answer", title, blocks, data };
}

export function joinSheets(title: string, sheets: Answer[]): Answer {
  const questions = (): object[] =>
    sheets.flatMap((sheet) => (sheet.data() as { questions: object[] }).questions);
  const data = (): object => ({ version: 1, title, questions: questions() });
  return { kind: "answer", title, blocks: sheets, data };
}

/** A question's paragraphs, the first of them labelled. */
export function questionBlocks(label: string, paragraphs: string[]): Block[] {
  const [first, ...rest] = paragraphs.map(withSequencesWhole);
  return [paragraph(strong(`${label}. `), ...first), ...rest.map((text) => paragraph(...text))];
}

export function labelOf({ label }: SetQuestion, index: number): string {
  return oneLine(String(label ?? index + 1));
}

function labelled(question: SetQuestion, label: string): Answer {
  const [prompt, part] = [question.prompt && oneLine(question.prompt), question.part];
  const topic = topicNamed(question.topic);
  const answer = answerOf(topic, question);
  return {
    kind: "answer",
    title: `${label}. ${answer.title}`,
    blocks: [...(prompt ? [paragraph(strong("Question. "), prompt)] : []), ...answer.blocks],
    brief: () => inBrief(answer).blocks,
    data: () => ({ label, topic: topic.name, prompt, part, answer: answer.data() }),
  };
}

function answerOf(topic: Topic, { input, choices, part, options }: SetQuestion): Answer {
  if ([input, choices, part].filter((field) => field !== undefined).length !== 1) {
    throw new InputError('it needs exactly one of "input", "choices" and "part".');
  }
  const flags = optionsFor(topic, options);
  const answer = (given: Given): Answer => answerTo(topic, asTyped(given), flags);
  if (input !== undefined) return answer(input);
  if (part !== undefined) return partAnswer(topic, part);
  const lettered = choices!.map((choice, i) => {
    const letter = String.fromCharCode(65 + i);
    return { letter, answer: naming(`choice ${letter}`, () => answer(choice)) };
  });
  if (!topic.choose) throw new InputError(`${topic.name} questions cannot have "choices".`);
  return topic.choose(lettered, flags);
}

function partAnswer({ name, parts = {} }: Topic, wanted: string): Answer {
  const names = Object.keys(parts);
  const part = names.find((known) => known.toLowerCase() === wanted.trim().toLowerCase());
  if (!part) {
    const known = names.length > 0 ? `Its parts are ${listed(names)}.` : "It has none.";
    throw new InputError(`${name} has no part ${quoted(wanted)}. ${known}`);
  }
  const { title, blocks } = parts[part]();
  const text = (): string => blocks.flatMap((block) => [...writeText(block)]).join("");
  return { kind: "answer", title, blocks, data: () => ({ text: text().trimEnd() }) };
}

/** Control characters would reach the terminal, and a line break would split a heading. */
export function oneLine(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
}
