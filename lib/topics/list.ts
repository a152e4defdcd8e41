import { listed, quoted } from "../answer/wording.js";
import { InputError } from "../errors.js";
import { hanoi } from "./hanoi/topic.js";
import { knight } from "./knight/topic.js";
import { minsteps } from "./minsteps/topic.js";
import { queue } from "./queue/topic.js";
import { radix } from "./radix/topic.js";
import { stack } from "./stack/topic.js";
import type { Topic } from "./topic.js";

export const topics: Topic[] = [minsteps, hanoi, stack, queue, radix, knight];

export function topicNamed(name: string): Topic {
  const topic = topics.find((known) => known.name === String(name).trim().toLowerCase());
  if (topic) return topic;
  const names = listed(topics.map((known) => known.name));
  throw new InputError(`There is no topic ${quoted(name)}. The topics are ${names}.`);
}
