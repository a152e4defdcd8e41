// What the class page's script is given.

export const DATA_ID = "nb-class";

export interface ClassData {
  title: string;
  hasRoster: boolean;
  questions: Question[];
  people: Person[];
}

export interface Question {
  id: string;
  title: string;
  points: number;
  answers: Answer[];
}

/** One answer, however many gave it. */
export interface Answer {
  fingerprint: string;
  standing: string;
  message: string;
  automatic: number;
  waits: boolean;
  isRightAsRead?: boolean;
  question?: string;
  text?: string;
  beside?: string;
  draft?: string;
}

/** A student, or a hand-in that is nobody's. */
export interface Person {
  name: string;
  /** What an overrides file calls them. One that is nobody's goes by its `file`. */
  reference: string;
  file: string | null;
  files: string[];
  confirmed: string[];
  status: string;
  isStray: boolean;
  page?: string;
  notes: string[];
  /** References. */
  guesses: string[];
  /** For each question, a place in its `answers`. It is empty if nothing was marked. */
  answers: number[];
  /** The overrides that this run was given, by question id. */
  given: Record<string, Verdict>;
  query?: string;
  /** Their notebooks, if there are several. The first counts for now. */
  attempts: { file: string; score: number; answers?: string }[];
  unread: { file: string; problem: string; text?: string }[];
}

/** The teacher's word on one answer. */
export interface Verdict {
  score?: number;
  comment?: string;
  /** The fingerprint of the answer that they saw. */
  answer?: string;
}
