import { paragraph, strong } from "../document/model.js";
import { listed, quoted } from "../document/wording.js";
import type { TextExercise } from "./exercise.js";
import { correct, wrong } from "./marking.js";

export interface Option {
  text: string;
  feedback: string;
  isRight?: boolean;
}

/** A question with lettered options, feedback on each, and a model answer once it is right. */
export function multipleChoice(
  title: string,
  options: Option[],
  modelAnswer: string,
): TextExercise {
  const letters = options.map((_, i) => String.fromCharCode(97 + i));
  const evidence = options.map(({ text }, i) => paragraph(strong(`${letters[i]}) `), text));
  const form = `Put one letter between the quotes: ${listed(letters, "or")}.`;
  return {
    title,
    takes: "text",
    options: options.map(({ text }) => text),
    mark(typed: string) {
      if (typed.trim() === "") return { verdict: "not-attempted", message: form, evidence };
      const letter = typed.toLowerCase().replace(/^\s*(?:option)?[\s(]*|[\s).]*$/g, "");
      const option = options[letters.indexOf(letter)];
      if (!option) {
        const message = `${quoted(typed)} is not one of the options, and free text cannot be marked. ${form}`;
        return { verdict: "unreadable", message, evidence };
      }
      if (!option.isRight) return wrong(option.feedback, { evidence });
      // Folded as a key is, so that a hand-in leaves it out.
      const blocks = [paragraph(modelAnswer)];
      return correct(option.feedback, [{ kind: "hidden", summary: "A model answer", blocks }]);
    },
  };
}
