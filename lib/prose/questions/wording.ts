import type { TopicOptions } from "../../topics/topic.js";

/** A guess at the question that some wording asks, as a topic's own input and options. */
export interface QuestionDraft {
  input: string;
  options: TopicOptions;
  /** Each option in words, to tell the person. */
  meanings?: Record<string, string>;
  /** The parts of the text that stood round the input. */
  unused: string[];
  note?: string;
}

/** How one topic's questions are worded. */
export interface Wording<Question = unknown> {
  example: string;
  /** Words that only its questions use. */
  cues: RegExp;
  /** With no such words, is what the topic read the kind of thing that is asked? */
  looksLike?(question: Question): boolean;
  /** Nothing for bare input. Wording that changes the rules is an `InputError`. */
  draft(text: string, given: { run?: unknown }): QuestionDraft | undefined;
  /** Its input is one number, which a command takes only bare. */
  isCount?: boolean;
}
