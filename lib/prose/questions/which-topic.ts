import { InputError } from "../../errors.js";
import type { Topic } from "../../topics/topic.js";
import { LONGEST_WORDING, wordings } from "./drafts.js";
import { isSentence, withoutPoints } from "./values.js";
import { refuseDescending, refuseOtherRules } from "./words.js";

/** What else the course's topics are called, besides their names and titles. */
const otherNames: Record<string, string> = {
  heap: "priority queues?",
  heapify: "build\\w*[ -](?:an? )?(?:binary )?(?:m[a-z]{2}[ -])?heap",
  bst: "binary search trees?",
  avl: "AVL(?: binary search)? trees?",
  traversals: "(?:pre|in|post)-?order traversal",
  hash: "hashing|probing|chaining",
  "to-postfix": "infix",
  "eval-postfix": "evaluat\\w+[^.?]{0,40}(?:postfix|reverse polish)",
  "circular-queue": "circular (?:array|buffer)|ring buffer",
  bfs: "breadth[ -]first",
  dfs: "depth[ -]first",
  prim: "prim's",
  "union-find": "disjoint[ -]sets?|quick[ -](?:find|union)",
};

/** The topics that the text could be a question of: one when that is plain, or none. */
export function likelyTopics(topics: readonly Topic[], text: string): Topic[] {
  const opening = text.slice(0, LONGEST_WORDING);
  const handouts = topics.filter(({ name }) => wordings[name]);
  const cued = handouts.filter(({ name }) => wordings[name]!.cues.test(opening));
  // The other topics are worked with a stack or a queue, and so may mention one.
  const named = namedIn(topics, opening);
  if (named.length > 0) return [...cued.filter(({ name }) => name === "radix"), ...named];
  if (cued.length === 1) return cued;
  if (isSentence(opening)) {
    const isOfStack = /\b(?:push|pop|printout)/i.test(opening);
    return cued.length > 0 ? cued : handouts.filter(({ name }) => isOfStack && name === "stack");
  }
  const fitting = (cued.length > 0 ? cued : handouts).filter((topic) => fits(topic, text));
  return fitting.length > 0 ? fitting : cued;
}

/** A name inside a longer one does not count: a binary search tree is no binary search. */
export function namedIn(topics: readonly Topic[], text: string): Topic[] {
  const mentions = topics
    .filter(({ name }) => !wordings[name])
    .flatMap((topic) =>
      [...text.matchAll(namesOf(topic))].map(({ 0: words, index }) => ({
        ...{ topic, start: index, end: index + words.length },
      })),
    );
  const whole = mentions.filter(
    ({ start, end }) =>
      !mentions.some(
        (one) => one.start <= start && one.end >= end && one.end - one.start > end - start,
      ),
  );
  return [...new Set(whole.map(({ topic }) => topic))];
}

/** Refuses a question that names a topic, but is about another kind of it. */
export function refuseOtherKinds({ name, title = name }: Topic, text: string): void {
  if (name.endsWith("sort")) refuseDescending(text);
  const others = /\b(?:red[ -]black|splay|B\+?-tree|binomial|fibonacci heap|cuckoo)\b/i;
  refuseOtherRules(text, others, `the nearest topic here is ${title}`);
}

/** However it is spaced: "quick sort", "merge-sort". */
function namesOf({ name, title = name }: Topic): RegExp {
  const spelt = [title, name].map((one) => one.match(/[\p{L}\d']/gu)!.join("[ -]?"));
  const names = [otherNames[name] ?? [], spelt].flat();
  return new RegExp(String.raw`\b(?:${names.join("|")})s?\b`, "giu");
}

function fits(topic: Topic, text: string): boolean {
  try {
    const { question } = topic.read(withoutPoints(text), {});
    return wordings[topic.name]!.looksLike?.(question, text) ?? true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
