import { InputError } from "../errors.js";
import { linesOf } from "../input/lines.js";
import { accounted } from "../marking/written/accounted.js";
import { correct, partlyRight, type Marking } from "../marking/marking.js";
import { submit } from "../marking/submit.js";
import { asTyped, type Given } from "../input/given.js";
import { writeComment } from "../document/comment.js";
import { writeMarkdown } from "../document/markdown.js";
import type { Answer } from "../document/model.js";
import { writeText } from "../document/text.js";
import { GAP, quoted } from "../document/wording.js";
import { topicNamed } from "./topics.js";
import { asAsked } from "../topics/asks.js";
import {
  answerTo,
  ON,
  optionsFor,
  type GivenOptions,
  type Topic,
  type TopicOptions,
} from "../topics/topic.js";

/**
 * Marks a written answer in a cell. `options` are the topic's flags, such as `{ base: 2 }`, and
 * `reason`: whether a verdict needs one. The handout's stack sequences do.
 */
export function checkWritten(
  topicName: string,
  input: Given,
  written: string,
  options?: GivenOptions,
): void {
  const topic = topicNamed(topicName);
  const { reason, ...given } = options ?? {};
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
    const marking = markWritten(topic, typed, flags, text.replace(/^\n/, ""));
    return asksWhy() ? needingReason(marking) : marking;
  };
  submit(question, { title, takes: "text", mark }, written);
}

export function markWritten(
  manifest: Topic,
  input: string,
  options: TopicOptions,
  written: string,
): Marking {
  const topic = asAsked(manifest, options);
  const { question } = topic.read(input, options);
  const form = formOf(topic, question);
  if (linesOf(written).length === 0) return { verdict: "not-attempted", message: form };
  const marking = accounted(() => topic.check(question, written));
  // An answer with gaps, or the working for a short answer, cannot be followed step by step.
  const mayBeOurs = written.includes(GAP) || written.includes("...") || topic !== manifest;
  if (
    marking.verdict !== "correct" &&
    mayBeOurs &&
    isOwn(answerTo(manifest, input, options), written)
  ) {
    return correct("That is the workbook's own answer, word for word.");
  }
  if (marking.verdict !== "unreadable") return marking;
  return { ...marking, message: `${marking.message} ${form}` };
}

function isOwn(answer: Answer, written: string): boolean {
  const theirs = written.replace(/\s/g, "");
  return [writeText, writeMarkdown, writeComment].some((write) => {
    let at = 0;
    for (const piece of write(answer)) {
      const ours = piece.replace(/\s/g, "");
      if (!theirs.startsWith(ours, at)) return false;
      at += ours.length;
    }
    return at === theirs.length;
  });
}

/** Where the reason is asked for, a true verdict is only partly right until one has been checked. */
export function needingReason(marking: Marking): Marking {
  const lacksOne = marking.verdict === "correct" && (marking.reason ?? "checked") !== "checked";
  return lacksOne ? { ...marking, ...partlyRight(marking.message) } : marking;
}

/** How to write an answer to this question. */
export function howToAnswer(manifest: Topic, input: string, options: TopicOptions): string {
  const topic = asAsked(manifest, options);
  return formOf(topic, topic.read(input, options).question);
}

function formOf(topic: Topic, question: unknown): string {
  return topic.answerFormOf?.(question) ?? topic.answerForm;
}

export function argumentsOf(options: TopicOptions = {}): string[] {
  return Object.entries(options).flatMap(([name, value]) => [
    `--${name}`,
    ...(value === ON ? [] : [value!]),
  ]);
}
