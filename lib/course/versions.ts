// Parallel papers: the same kinds of question at the same sizes, with other numbers.
import { section, type Block } from "../document/model.js";
import { nameLine } from "./exam.js";
import { questionsOf, type AskedQuestion, type Kind } from "./kinds.js";

export const MOST_VERSIONS = 26;

export interface Version {
  letter: string;
  questions: AskedQuestion[];
}

/** No question comes twice while its kind has another of that size. */
export function versionsOf(wanted: Kind[], seed: string, count: number): Version[] {
  const taken = new Set<string>();
  return Array.from({ length: count }, (_, i) => {
    const letter = String.fromCharCode(65 + i);
    return { letter, questions: questionsOf(wanted, seed, i > 0 ? letter : undefined, taken) };
  });
}

/** Each paper and each key starts a page, and the keys come last, so that they can be kept back. */
export function versionPages(
  versions: Version[],
  paperOf: (questions: AskedQuestion[]) => Block[],
  keyOf?: (questions: AskedQuestion[]) => Block[],
): Block[] {
  const papers = versions.map(({ letter, questions }) =>
    section(`Version ${letter}`, [nameLine, ...paperOf(questions)]),
  );
  const keys = versions.flatMap(({ letter, questions }) =>
    keyOf ? section(`Key to version ${letter}`, keyOf(questions)) : [],
  );
  return [...papers, ...keys].map((one, i) => ({ ...one, startsPage: i > 0 }));
}
