import type { TopicOptions } from "../../topics/topic.js";

/** What the address holds. A learner's own answer is never in it. */
export interface Shared {
  /** What was pasted. If it is wording, whoever opens the address must confirm it. */
  pasted?: string;
  topic?: string;
  /** The form's values, unless they are just what was pasted. */
  input?: string;
  options: TopicOptions;
  isShown?: boolean;
  isBrief?: boolean;
}

/** After the `#`, so that it is sent to no server: `#q=3+1+2&topic=stack&capacity=2&show`. */
export function readAddress(): Shared {
  const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const { q: pasted, topic, input, show, brief, ...options } = fields;
  return {
    pasted,
    topic,
    input,
    options,
    isShown: show !== undefined,
    isBrief: brief !== undefined,
  };
}

export function addressOf({ pasted, topic, input, options, isShown, isBrief }: Shared): string {
  const given = Object.entries({ q: pasted, topic, input, ...options }).filter(
    ([, value]) => value,
  );
  return `#${new URLSearchParams(given as string[][])}${isShown ? "&show" : ""}${isBrief ? "&brief" : ""}`;
}

/** Browsers refuse an address much longer than this. */
const LONGEST = 100_000;

/** Says whether the question fitted. */
export function writeAddress(shared: Shared): boolean {
  const hash = addressOf(shared);
  const fits = hash.length <= LONGEST;
  history.replaceState(null, "", fits && hash !== "#" ? hash : location.pathname);
  return fits;
}
