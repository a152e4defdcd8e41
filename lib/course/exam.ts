import { paragraph, room, strong, type Answer, type Block } from "../document/model.js";
import { asTyped } from "../input/given.js";
import { optionsFor } from "../topics/topic.js";
import type { QuestionSet, SetQuestion } from "./question-set.js";
import { answerSheet, labelOf, oneLine, questionBlocks } from "./sheet.js";
import { topicNamed } from "./topics.js";
import { askedFor } from "./wording.js";

/** The room never depends on the answer, or it would be a clue. */
const LINES = { part: 14, other: 8 };

export const nameLine: Block = paragraph(strong("Name: "), "_".repeat(36));

/** The questions of some sets, with room to write. It refuses whatever their key would refuse. */
export function examPaper(title: string, sets: QuestionSet[]): Answer {
  const sections = sets.map((set): Answer => {
    const titles = answerSheet(set).blocks.map((answer) => (answer as Answer).title);
    const questions = set.questions.map((question, i) =>
      asked(question, i, titles[i].slice(`${labelOf(question, i)}. `.length)),
    );
    const blocks = questions.map(({ label, text, part }) =>
      room(LINES[part ? "part" : "other"], questionBlocks(label, text)),
    );
    const heading = sets.length > 1 ? oneLine(set.title ?? "") : "";
    return { kind: "answer", title: heading, blocks, data: () => questions };
  });
  const questions = sections.flatMap((section) => section.data());
  const data = (): object => ({ version: 1, title: oneLine(title), questions });
  return { kind: "answer", title: oneLine(title), blocks: [nameLine, ...sections], data };
}

/** One question's paragraphs, as a paper would set it. */
export function questionInWords(question: SetQuestion): string[] {
  const [{ title }] = answerSheet({ version: 1, questions: [question] }).blocks as Answer[];
  return asked(question, 0, title.slice(`${labelOf(question, 0)}. `.length)).text;
}

interface Asked {
  label: string;
  topic: string;
  part?: string;
  /** Its paragraphs. */
  text: string[];
}

function asked(question: SetQuestion, index: number, answerTitle: string): Asked {
  const { input, choices, part } = question;
  const topic = topicNamed(question.topic);
  const about = { label: labelOf(question, index), topic: topic.name, part };
  const prompt = question.prompt && oneLine(question.prompt);
  if (part) return { ...about, text: [prompt || answerTitle] };

  const lettered = choices?.map((one, i) => `${String.fromCharCode(65 + i)}) ${asTyped(one)}`);
  const [typed, options] = [
    lettered?.join("\n") ?? asTyped(input!),
    optionsFor(topic, question.options),
  ];
  const usual = { task: answerTitle, given: [typed] };
  const { task, given } = topic.state?.(topic.read(typed, options).question) ?? usual;
  const other = askedFor(topic, options);
  const text = [prompt || (other ? `${answerTitle}. Give ${other}.` : task), ...given];
  return { ...about, text: text.map(oneLine) };
}
