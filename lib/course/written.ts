import { quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { asTyped, type Given } from "../input/given.js";
import { partlyRight, type Marking } from "../marking/marking.js";
import { submit } from "../marking/submit.js";
import { ON, optionsFor, type GivenOptions, type TopicOptions } from "../topics/topic.js";
import { packForm } from "../trace/worksheet.js";
import { formFor, markWritten } from "./mark-written.js";
import { topicNamed } from "./topics.js";

export { howToAnswer, markWritten } from "./mark-written.js";

/**
 * Marks a written answer in a cell. `options` are the topic's flags, such as `{ base: 2 }`, and
 * `reason`: whether a verdict needs one. The handout's stack sequences do. With `exact`, an
 * answer in prose is unreadable, and not marked as a draft.
 */
export function checkWritten(
  topicName: string,
  input: Given,
  written: string,
  options?: GivenOptions,
): void {
  const topic = topicNamed(topicName);
  const { reason, exact, ...given } = options ?? {};
  const [typed, flags] = [asTyped(input), optionsFor(topic, given)];
  if (typeof written !== "string") {
    throw new InputError(
      `Write your answer as text, between backticks, not as ${quoted(written)}.`,
    );
  }
  const question = [topic.name, typed, ...argumentsOf(flags)].join(" ");
  const details = Object.entries(flags).map(([name, value]) => `, ${name} ${value}`);
  const title = `Written answer (${topic.name}): ${quoted(typed + details.join("")).slice(1, -1)}`;
  const asksWhy = (): unknown => reason ?? topic.asksWhy?.(topic.read(typed, flags).question);
  // Line 1 is the line after the opening backtick, as it is in a page's text box.
  const mark = (text: string): Marking => {
    const marking = markWritten(topic, typed, flags, text.replace(/^\n/, ""), { exact: !!exact });
    const form = formFor(topic, typed, flags);
    return { ...(asksWhy() ? needingReason(marking) : marking), form: form && packForm(form) };
  };
  submit(question, { title, takes: "text", points: topic.points, mark }, written);
}

/** Where the reason is asked for, a true verdict is only partly right until one has been checked. */
export function needingReason(marking: Marking): Marking {
  const lacksOne = marking.verdict === "correct" && (marking.reason ?? "checked") !== "checked";
  return lacksOne ? { ...marking, ...partlyRight(marking.message) } : marking;
}

export function argumentsOf(options: TopicOptions = {}): string[] {
  return Object.entries(options).flatMap(([name, value]) => [
    `--${name}`,
    ...(value === ON ? [] : [value!]),
  ]);
}
