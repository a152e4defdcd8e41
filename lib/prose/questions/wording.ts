import type { TopicOptions } from "../../topics/topic.js";

/** A guess at the question that some wording asks, as a topic's own input and options. */
export interface QuestionDraft {
  input: string;
  options: TopicOptions;
}

/** How one topic's questions are worded. */
export interface Wording<Question = unknown> {
  example: string;
  /** Words that only its questions use. */
  cues: RegExp;
  /** With no such words, is what the topic read the kind of thing that is asked? */
  looksLike?(question: Question, text: string): boolean;
  /** Nothing for bare input. Wording that changes the rules is `NotCovered`. */
  draft(text: string, given: { run?: unknown }): QuestionDraft | undefined;
  /** Its input is one number, which a command takes only bare. */
  isCount?: boolean;
}
