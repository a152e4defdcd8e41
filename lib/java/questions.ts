import { topics } from "../course/topics.js";
import type { JavaQuestion } from "../topics/java.js";

export const questions: JavaQuestion[] = topics.flatMap(({ java }) => java ?? []);

/** The question whose file a path names. */
export function questionAt(path: string): JavaQuestion | undefined {
  const name = path.split(/[\\/]/).at(-1);
  return questions.find(({ className }) => name === `${className}.java`);
}
