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

/** By topic, and by `--ask` where that has a drafter of its own. The question is the topic's own. */
const drafters: Record<string, Drafter<never>> = {
  hanoi: draftMoves,
  "hanoi calls": draftCalls,
  "hanoi cost": draftCount,
  knight: draftTour,
  "knight next": draftSquare,
  minsteps: draftRoute,
  "minsteps array": draftArray,
  "minsteps cost": draftCount,
  queue: draftQueue,
  "queue cost": draftCount,
  "queue stacks": draftStacks,
  radix: draftPasses,
  stack: draftStack,
};

export function drafterFor(topic: string, { ask }: TopicOptions): Drafter<never> | undefined {
  return drafters[`${topic} ${ask?.trim().toLowerCase()}`] ?? drafters[topic];
}
