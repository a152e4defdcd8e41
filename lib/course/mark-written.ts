// text → parse → grade. If the text is not exact: text → prose → draft → parse → grade.
import { linesOf, Unreadable } from "../input/lines.js";
import { furthest, type Marking } from "../marking/marking.js";
import { drafterFor, type Draft } from "../prose/drafts.js";
import { draftStates } from "../prose/states.js";
import { looksLikeTitle } from "../prose/titles.js";
import { asAsked } from "../topics/asks.js";
import type { Topic, TopicOptions } from "../topics/topic.js";
import { withoutAsides } from "../trace/asides.js";
import type { Form } from "../trace/trace.js";
import { withoutKey } from "../trace/worksheet.js";

const LONGEST_BY_HAND = 2_000;

/** With `exact`, an answer that needs a draft is unreadable, and comes back with that draft. */
export function markWritten(
  manifest: Topic,
  input: string,
  options: TopicOptions,
  written: string,
  { exact = false }: { exact?: boolean } = {},
): Marking {
  const topic = asAsked(manifest, options);
  const { question } = topic.read(input, options);
  const form = formOf(topic, question);
  if (linesOf(written).length === 0) return { verdict: "not-attempted", message: form };
  const check = (text: string): Marking | Unreadable =>
    orUnreadable(() => {
      if (linesOf(text).length > 0) return topic.check(question, text);
      throw new Unreadable(linesOf(written)[0], "it holds no answer");
    });

  const readings = [...withoutAsides(written, looksLikeTitle)];
  const guesses: Draft[] = [];
  let refusal: Unreadable | undefined;
  for (const { text, setAside, isSure } of readings) {
    const marking = check(text);
    if (marking instanceof Unreadable) {
      if (isSure && (!refusal || marking.line.number > refusal.line.number)) refusal = marking;
    } else if (marking.deferred) {
      return marking;
    } else if (marking.verdict === "unreadable") {
      return { ...marking, message: `${marking.message} ${form}` };
    } else if (isSure || marking.verdict === "correct") {
      return { ...marking, exact: true, setAside: [...setAside, ...(marking.setAside ?? [])] };
    } else guesses.push({ text: text.trim(), setAside });
  }

  const own = topic === manifest ? question : manifest.read(input, options).question;
  const [{ text: prose, setAside: notes }] = readings;
  const drafter = drafterFor(topic.name, options);
  const trace = drafter ? undefined : topic.trace?.(question);
  const drafts = orUnreadable(() =>
    trace ? draftStates(trace, prose) : (drafter?.(own as never, prose, options) ?? []),
  );
  const markings = [...(drafts instanceof Unreadable ? [] : drafts), ...guesses].flatMap(
    (draft) => {
      const marking = check(draft.text);
      if (marking instanceof Unreadable || marking.verdict === "unreadable") return [];
      const setAside = [...new Set([...notes, ...draft.setAside])];
      return { ...marking, exact: false, draft: draft.text, setAside };
    },
  );
  const best = markings.length > 0 ? furthest(markings) : undefined;
  if (best && !exact) return best;
  const message = `${refusal!.message} ${form}`;
  return { verdict: "unreadable", message, draft: best?.draft, read: [], setAside: notes };
}

/** What a page makes this question's worksheet from, if it has one. */
export function formFor(manifest: Topic, input: string, options: TopicOptions): Form | undefined {
  if (input.length > LONGEST_BY_HAND) return undefined;
  const topic = asAsked(manifest, options);
  const trace = topic.trace?.(topic.read(input, options).question);
  return trace && withoutKey(trace);
}

/** How to write an answer to this question. */
export function howToAnswer(manifest: Topic, input: string, options: TopicOptions): string {
  const topic = asAsked(manifest, options);
  return formOf(topic, topic.read(input, options).question);
}

function formOf(topic: Topic, question: unknown): string {
  return topic.answerFormOf?.(question) ?? topic.answerForm;
}

function orUnreadable<T>(read: () => T): T | Unreadable {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}
