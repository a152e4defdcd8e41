import type { Steps, Answer } from "../document/model.js";
import { listed, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { asTyped, type Given } from "../input/given.js";
import { lent } from "../marking/probe.js";
import { hanoi } from "../topics/hanoi/topic.js";
import { knight } from "../topics/knight/topic.js";
import { minsteps } from "../topics/minsteps/topic.js";
import { queue } from "../topics/queue/topic.js";
import { radix } from "../topics/radix/topic.js";
import { stack } from "../topics/stack/topic.js";
import { answerTo, optionsFor, type GivenOptions, type Topic } from "../topics/topic.js";
import { lessonTopics } from "./lessons/lessons.js";
import { drawQueue } from "./worded-calls.js";
import { takingWording } from "./wording.js";

const manifests = [minsteps, hanoi, stack, queue, radix, knight] as const;

export const handoutTopics: readonly Topic[] = manifests.map(takingWording);

export const topics: readonly Topic[] = [...handoutTopics, ...lessonTopics];

/** Those that `defineTrace` has added, by name. */
export const definedTopics = new Map<string, Topic>();

export const topicExercises: Topic["exercises"] = gathered("exercises");

/** Pictures to pass to `show`. */
export const draw: PicturesOf<typeof manifests> & { trace: typeof drawTrace } = {
  ...gathered<PicturesOf<typeof manifests>>("pictures"),
  trace: lent("traceAnswer", drawTrace),
};
draw.queue = drawQueue;

/** Any topic's written answer, to `show`. `options` are its command's flags. */
export function traceAnswer(topic: string, input: Given, options?: GivenOptions): Answer {
  const named = topicNamed(topic);
  return answerTo(named, asTyped(input), optionsFor(named, options));
}

/** A frame for each step of a trace, without its table. */
function drawTrace(name: string, input: Given, options?: GivenOptions): Steps {
  const frames = traceAnswer(name, input, options).blocks.find((block) => block.kind === "steps");
  if (!frames) throw new InputError(`There is no picture of that. Use traceAnswer instead.`);
  return frames;
}

type PicturesOf<List> = List extends readonly [{ pictures: infer First }, ...infer Rest]
  ? First & PicturesOf<Rest>
  : unknown;

function gathered<Members>(field: "exercises" | "pictures"): Members {
  return Object.assign({}, ...topics.map((topic) => topic[field]));
}

export function topicNamed(name: string): Topic {
  const all = [...definedTopics.values(), ...topics];
  const topic = all.find((known) => known.name === String(name).trim().toLowerCase());
  if (topic) return topic;
  const names = listed(all.map((known) => known.name));
  throw new InputError(`There is no topic ${quoted(name)}. The topics are ${names}.`);
}
