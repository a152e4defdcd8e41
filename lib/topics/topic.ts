import { paragraph, type Answer } from "../answer/model.js";

/** A question as it was understood, with a note on anything that was set aside. */
export interface Reading<Question> {
  question: Question;
  notes: string[];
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
    data: () => Object.assign(answer.data(), { notes }),
  };
}
