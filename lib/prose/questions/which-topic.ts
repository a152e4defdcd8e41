import { InputError } from "../../errors.js";
import type { Topic } from "../../topics/topic.js";
import { LONGEST_WORDING, wordings } from "./drafts.js";

/** A topic's name and then its input, rather than a sentence or a title that starts with the name. */
const COMMAND =
  /^\s*(?:\$ )?(?:npx )?(?:(?:algorithms-)?workbook )?([a-z]+):? +(?=["'[(\d-]|(?!.*(?:\b(?:sort\w*|the|of|is)\b|[:?]))\S.*\s*$)/i;

/** What follows the topic's name, if the text is its command. */
export function afterCommand({ name }: Topic, text: string): string | undefined {
  const start = COMMAND.exec(text);
  return start?.[1].toLowerCase() === name ? text.slice(start[0].length) : undefined;
}

/** The topics that the text could be a question of: one, when that is plain. */
export function likelyTopics(topics: readonly Topic[], text: string): Topic[] {
  const named = topics.filter((topic) => afterCommand(topic, text) !== undefined);
  if (named.length > 0) return named;
  const opening = text.slice(0, LONGEST_WORDING);
  const cued = topics.filter(({ name }) => wordings[name]?.cues.test(opening));
  if (cued.length === 1) return cued;
  const candidates = cued.length > 0 ? cued : [...topics];
  const fitting = candidates.filter((topic) => fits(topic, text));
  return fitting.length > 0 ? fitting : candidates;
}

function fits(topic: Topic, text: string): boolean {
  const wording = wordings[topic.name];
  if (!wording) return false;
  try {
    const { question } = topic.read(text, {});
    return wording.looksLike?.(question) ?? true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
