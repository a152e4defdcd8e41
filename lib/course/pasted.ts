// A question that comes with no command. Its wording only fills a form.
import { InputError } from "../errors.js";
import { tidy } from "../input/tidy.js";
import { commandIn } from "../prose/questions/command.js";
import { draftQuestion, wordings } from "../prose/questions/drafts.js";
import { isBare, isSentence, valuesIn, withoutPoints } from "../prose/questions/values.js";
import { likelyTopics, namedIn, refuseOtherKinds } from "../prose/questions/which-topic.js";
import { NotCovered } from "../prose/questions/words.js";
import { asAsked } from "../topics/asks.js";
import type { Topic, TopicOptions } from "../topics/topic.js";
import { topics } from "./topics.js";
import { inOneSentence, READ_AS, statementOf } from "./wording.js";

/** What a form holds. */
export interface Filled {
  topic?: Topic;
  input: string;
  options: TopicOptions;
}

export interface Drafted extends Filled {
  /** The topics that it could be, when that is not plain. */
  candidates: Topic[];
  /** Nothing was guessed, so there is nothing to confirm. */
  isBare: boolean;
  /** Why no form can hold this question. */
  uncovered?: string;
}

/** Past this many words, those outside the values are taken to be unused. */
const MOST_WORDS_TRIED = 300;

/** A form's contents for a pasted text, from the defaults. `chosen` settles the topic. */
export function draftFrom(pasted: string, chosen?: Topic): Drafted {
  const text = tidy(pasted).trim();
  const command = commandIn(topics, text, chosen);
  if (command) {
    const { topic, input, options, isWhole } = command;
    const isPlain = isWhole || !!wordings[topic.name] || input === text;
    return { topic, input, options, candidates: [], isBare: isPlain };
  }
  const candidates = chosen ? [chosen] : likelyTopics(topics, text);
  const topic = candidates.length === 1 ? candidates[0] : undefined;
  const blank = { topic, input: "", options: {}, candidates, isBare: false };
  if (isBare(text) && namedIn(topics, text).length === 0)
    return { ...blank, input: text, isBare: true };
  if (!topic) return blank;
  try {
    refuseOtherKinds(topic, text);
    return { ...blank, ...fieldsIn(text, topic) };
  } catch (error) {
    if (!(error instanceof NotCovered)) throw error;
    const input = chosen && topic.input.isList ? (valuesIn(text)[0] ?? "") : "";
    return { ...blank, topic: chosen, input, uncovered: error.message };
  }
}

function fieldsIn(text: string, topic: Topic): Omit<Filled, "topic"> {
  try {
    const draft = draftQuestion(topic.name, text, {});
    const options = Object.fromEntries(
      Object.entries(draft?.options ?? {}).filter(([, value]) => value),
    );
    const isList = !isSentence(text) && namedIn(topics, text).length === 0;
    const tried = draft
      ? [draft.input]
      : [...(isList ? [withoutPoints(text)] : []), ...(topic.input.isList ? valuesIn(text) : [])];
    return { input: tried.find((one) => isSound(topic, one, options)) ?? "", options };
  } catch (error) {
    if (error instanceof NotCovered || !(error instanceof InputError)) throw error;
    return { input: "", options: {} };
  }
}

/** Values that only wait for an option, such as a table's size, are sound. */
function isSound(topic: Topic, input: string, options: TopicOptions): boolean {
  try {
    topic.read(input, options);
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return topic.options.some(({ name }) => error.message.includes(`--${name}`));
  }
}

/** The text in pieces, and whether the draft used each. A word is used if the draft needs it. */
export function piecesOf(
  pasted: string,
  { topic, input, options }: Drafted,
): [text: string, isUsed: boolean][] {
  const text = tidy(pasted).trim();
  const start = input ? text.indexOf(input) : -1;
  const same = JSON.stringify([input, options]);
  const names = `${topic?.name} ${topic?.title}`.toLowerCase().split(/[ -]/);
  const isNeeded = (word: string, at: number): boolean => {
    if (at >= withoutPoints(text).length) return false;
    if (names.includes(word.toLowerCase())) return true;
    const other = draftFrom(`${text.slice(0, at)}zzz${text.slice(at + word.length)}`, topic);
    return JSON.stringify([other.input, other.options]) !== same;
  };
  const spans = start < 0 ? [text] : [text.slice(0, start), text.slice(start + input.length)];
  const canTry = !!input && text.split(/\s+/).length <= MOST_WORDS_TRIED;
  const [before, after = []] = spans.map((span, i) =>
    [...span.matchAll(/(\s+)|\S+/g)].map(({ 0: word, 1: space, index }): [string, boolean] => {
      const at = index + (i === 0 ? 0 : start + input.length);
      const [core] = /[\p{L}\d](?:.*[\p{L}\d])?/u.exec(word) ?? [];
      return [word, !!space || !core || (canTry && isNeeded(core, at + word.indexOf(core)))];
    }),
  );
  return start < 0 ? before : [...before, [input, true], ...after];
}

export interface Restated {
  /** Every value and rule that will be applied. */
  sentence: string;
  /** The same in paragraphs, for a sheet. */
  parts: string[];
  /** What was set aside in the values. */
  notes: string[];
  /** The values hold no wording, so nothing in them was guessed. */
  isExact: boolean;
}

/** The form's question in words, or an `InputError` that says what is wrong with it. */
export function restate({ topic, input, options }: Required<Filled>): Restated {
  const { question, notes } = topic.read(input, options);
  if (options.ask) asAsked(topic, options).read(input, options);
  const statement = statementOf(topic, question, options);
  return {
    sentence: inOneSentence(statement),
    parts: [...statement.given, statement.task],
    notes: notes.filter((note) => !note.startsWith(READ_AS)),
    isExact: notes.length === 0 && !isSentence(input),
  };
}
