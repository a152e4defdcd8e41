import { markWritten } from "../../lib/course/mark-written.js";
import { topicNamed } from "../../lib/course/topics.js";
import { answerTo } from "../../lib/topics/topic.js";

/** A question's answer as JSON, and a marker for it. */
export function ask(name, input, options = {}) {
  const topic = topicNamed(name);
  const text = Array.isArray(input) ? input.join(" ") : input;
  const { steps, result } = answerTo(topic, text, options).data();
  const check = (written) => markWritten(topic, text, options, written);
  return { steps, states: steps.map(({ state }) => state), result, check };
}

export const right = { verdict: "correct", exact: true };
export const slip = (mistake) => ({ verdict: "wrong", exact: true, mistake });
export const lines = (states) => states.map((state) => state.join(" ")).join("\n");
