import type { ExerciseData } from "../course/defined/exercise.js";
import { InputError } from "../errors.js";
import type { Exercise } from "../marking/exercise.js";
import { markExercise } from "../marking/mark-attempt.js";
import type { Submission } from "../marking/submit.js";
import { tagsOf } from "../notebook/tags.js";
import type { Cell } from "../notebook/types.js";
import { isExercise, isPrivate } from "../page/visibility.js";
import type { Master } from "./master.js";

export interface Question {
  id: string;
  title: string;
  points: number;
  /** The master's cell that asks it, and which of that cell's checks it is. */
  cell: Cell;
  position: number;
  /** What the check is given there. A question with no check is for a person to mark. */
  asked?: Submission;
  /** It is answered by a Java file, and not in the notebook. */
  java?: Submission["java"];
}

/** Every check in a cell tagged `exercise`, every such cell with no check, and any other check left open. */
export async function questionsOf(master: Master): Promise<Question[]> {
  const questions = new Map<string, Question>();
  const add = (question: Question): unknown =>
    questions.has(question.id) || questions.set(question.id, question);
  const inNotebook = [...master.deeds].flatMap(([cell, { asked }]) =>
    isExercise(cell) ? asked.filter(({ java }) => !java).map(({ id }) => id) : [],
  );
  let section = "Exercise";
  for (const cell of master.notebook.cells.filter((cell) => !isPrivate(cell))) {
    if (cell.cell_type === "markdown") {
      section = cell.source.match(/(?<=^#{1,6} ).+/gm)?.at(-1) ?? section;
    }
    const submissions = master.deeds.get(cell)?.asked ?? [];
    if (isExercise(cell) && submissions.length === 0) {
      // Reports give the points themselves.
      const title = section.replace(/\s*\([\d.]+ (point|mark)s?\)\s*$/, "");
      add({ id: cell.id, title, points: pointsOf(cell), cell, position: 0 });
    }
    for (const [position, asked] of submissions.entries()) {
      const { exercise, attempt, java } = asked;
      // Two practice papers each have a first question.
      const other = questions.get(asked.id);
      const isClash = other && other.cell !== cell && "question" in exercise;
      const id = isClash ? `${cell.id}-${asked.id}` : asked.id;
      if (java) {
        // A tag's points are for the whole file.
        const points = pointsOf(cell, undefined, java.parts);
        const own = inNotebook.includes(id) ? `${id}-java` : id;
        add({ id: own, title: exercise.title, points, cell, position, java });
      } else if (
        isExercise(cell) ||
        (await markExercise(exercise, attempt)).verdict === "not-attempted"
      ) {
        add({ id, title: exercise.title, points: pointsOf(cell, exercise), cell, position, asked });
      }
    }
  }
  return [...questions.values()];
}

function pointsOf(cell: Cell, exercise?: Exercise & { data?: ExerciseData }, parts = 1): number {
  const tag = tagsOf(cell).find((one) => /^points\b/i.test(one));
  // A text box is often only a place for a guess.
  if (tag === undefined)
    return (
      exercise?.data?.points ??
      (exercise?.takes === "text" ? exercise.points : undefined) ??
      (cell.cell_type === "code" ? 1 : 0)
    );
  const points = /^points\s*[:= ]\s*(\d+(?:\.\d+)?)$/i.exec(tag)?.[1];
  if (!points) throw new InputError(`cannot read the tag "${tag}". Write it as points:2.`);
  return Number(points) / parts;
}
