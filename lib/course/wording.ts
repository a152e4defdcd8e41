// The one place where a question's wording becomes a topic's bare input.
import { headingsNote } from "../input/sequence.js";
import { draftQuestion, wordings } from "../prose/questions/drafts.js";
import type { QuestionDraft } from "../prose/questions/wording.js";
import type { Topic, TopicOptions } from "../topics/topic.js";

export interface Bare {
  input: string;
  /** Those that the wording states, and that were not given. */
  options: TopicOptions;
  /** How the wording was read. */
  notes: string[];
  /** Absent if the text was bare, so that nothing was guessed. */
  draft?: QuestionDraft;
}

/** Options that are `given` outrank the wording. */
export function asBare(topic: string, text: string, given: Record<string, unknown> = {}): Bare {
  const draft = draftQuestion(topic, text, given);
  if (!draft) return { input: text, options: {}, notes: [] };
  const taken = Object.entries(draft.options).filter(
    ([name, value]) => value !== undefined && given[name] === undefined,
  );
  const notes: string[] = [];
  if (wordings[topic]?.isCount) {
    const all = [draft.input, ...taken.map((option) => option.join(" "))];
    notes.push(`Only this was taken from the wording: ${all.join(", ")}.`);
  } else if (draft.unused.length > 0) notes.push(headingsNote(draft.unused));
  const facts = taken.flatMap(([name]) => draft.meanings?.[name] ?? []);
  if (facts.length > 0) notes.push(`Read from the question: ${facts.join("; ")}.`);
  if (draft.note) notes.push(draft.note);
  return { input: draft.input, options: Object.fromEntries(taken), notes, draft };
}

/** The topic as commands and question sets have it: its lists may come with their wording. */
export function takingWording(topic: Topic): Topic {
  if (wordings[topic.name]?.isCount) return topic;
  return {
    ...topic,
    read(text, given) {
      const bare = asBare(topic.name, text, given);
      const { question, notes } = topic.read(bare.input, { ...given, ...bare.options });
      return { question, notes: [...bare.notes, ...notes] };
    },
  };
}
