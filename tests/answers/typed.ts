import { readFileSync } from "node:fs";

export interface TypedAnswer {
  topic: string;
  input: string;
  options: Record<string, string>;
  written: string;
  isRight: boolean;
}

/**
 * Reads a file of made-up, model-labelled answers. `@ topic | input | flag=value` sets a question,
 * and each answer to it starts with `R| ` if it is right, or `W| ` if it is wrong.
 */
export function typedAnswers(file: string): TypedAnswer[] {
  const [, ...questions] = readFileSync(file, "utf8").split(/^@ /m);
  return questions.flatMap((text) => {
    const [question, ...answers] = text.split(/^(?=[RW]\| )/m);
    const [topic, input, ...flags] = question.trim().split(" | ");
    const options = Object.fromEntries(flags.map((flag) => flag.split("=")));
    return answers.map((answer) => ({
      topic,
      input,
      options,
      written: answer.slice(3),
      isRight: answer.startsWith("R"),
    }));
  });
}
