import { topicFrom } from "../../topics/from-algorithm.js";
import type { Topic } from "../../topics/topic.js";
import { graphs } from "./graphs.js";
import { hashing } from "./hashing.js";
import type { Lesson } from "./lesson.js";
import { sorting } from "./sorting.js";
import { trees } from "./trees.js";

export const lessons: Lesson[] = [...sorting, ...trees, ...hashing, ...graphs];

export const lessonTopics: Topic[] = lessons.flatMap(({ notebook, topics }) =>
  topics.map(([algorithm, heading]): Topic => {
    const topic = topicFrom(algorithm) as Topic;
    const mistakes = Object.entries(algorithm.mistakes ?? {}).map(([name, mistake]) => [
      name,
      { label: mistake.label ?? name, heading: mistake.heading ?? heading },
    ]);
    const kind = { label: algorithm.title, heading, questions: topic.practice };
    const revision = {
      notebook,
      kinds: { [topic.name]: kind },
      mistakes: Object.fromEntries(mistakes),
    };
    return { ...topic, revision };
  }),
);
