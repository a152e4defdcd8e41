import type { Answer } from "../document/model.js";
import { asTyped, type Given } from "../input/given.js";
import { answerTo, optionsFor, type GivenOptions } from "../topics/topic.js";
import { topicNamed } from "./topics.js";

/** Any topic's written answer, to `show`. `options` are its command's flags. */
export function traceAnswer(topic: string, input: Given, options?: GivenOptions): Answer {
  const named = topicNamed(topic);
  return answerTo(named, asTyped(input), optionsFor(named, options));
}
