import type { Random } from "../measure/random.js";
import type { PracticeQuestion } from "./topic.js";

/** A topic's kinds of practice question, and where its lesson explains what goes wrong in them. */
export interface Revision {
  /** The lesson's file name, without `.ipynb`. */
  notebook: string;
  /** By name. The topic's own name is one of them. With `asksWhy`, a verdict needs its reason. */
  kinds: Record<string, Passage & { questions: Questions; asksWhy?: boolean }>;
  /** By the names that the markers give. */
  mistakes: Record<string, Passage>;
}

/** Questions without end. A seed must give the same ones in every release. */
export type Questions = (random: Random) => Iterable<PracticeQuestion>;

export interface Passage {
  /** What a summary calls it. */
  label: string;
  heading: string;
}
