// Every guess at what an answer in English says. A guess is only ever a draft, and gives no verdict.
import type { TopicOptions } from "../topics/topic.js";
import { draftCalls, draftMoves } from "./hanoi.js";
import { draftTour } from "./knight/tour.js";
import { draftRoute } from "./minsteps.js";
import { draftPasses } from "./radix/draft.js";
import { draftQueue } from "./results.js";
import { draftArray, draftCount, draftSquare, draftStacks } from "./short-answers.js";
import { draftStack } from "./stack/drafter.js";

/** An answer as it may have been meant, in the topic's exact form. */
export interface Draft {
  text: string;
  /** What it leaves out of the learner's words. */
  setAside: string[];
}

/** Gives the likeliest reading first. It may throw `Unreadable`. */
export type Drafter<Question> = (
  question: Question,
  written: string,
  options: TopicOptions,
) => Draft[];

/** By topic. With `--ask`, the question is the topic's own, and the options say what was asked. */
export const drafters: Record<string, Drafter<never>> = {
  // One line a topic, in the order of the alphabet.
  hanoi: draftMoves,
  knight: draftTour,
  minsteps: draftRoute,
  queue: draftQueue,
  radix: draftPasses,
  stack: draftStack,
};

/** By topic and `--ask`, where that has a drafter of its own. */
const askDrafters: Record<string, Drafter<never>> = {
  "hanoi calls": draftCalls,
  "hanoi cost": draftCount,
  "knight next": draftSquare,
  "minsteps array": draftArray,
  "minsteps cost": draftCount,
  "queue cost": draftCount,
  "queue stacks": draftStacks,
};

export function drafterFor(topic: string, { ask }: TopicOptions): Drafter<never> | undefined {
  return askDrafters[`${topic} ${ask?.trim().toLowerCase()}`] ?? drafters[topic];
}
