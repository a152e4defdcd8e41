import type { Asked } from "../../course/pasted.js";

/** What the address holds. A learner's own answer is never in it. */
export interface Shared extends Asked {
  isShown: boolean;
}

/** After the `#`, so that it is sent to no server: `#q=3+1+2&topic=stack&capacity=2&show`. */
export function readAddress(): Shared {
  const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const { q: text = "", topic, show, ...options } = fields;
  return { text, topic, options, isShown: show !== undefined };
}

/** Browsers refuse an address much longer than this. */
const LONGEST = 100_000;

/** Says whether the question fitted. */
export function writeAddress({ text, topic, options, isShown }: Shared): boolean {
  const given = Object.entries({ q: text, topic, ...options }).filter(([, value]) => value);
  const hash = `${new URLSearchParams(given as string[][])}${isShown ? "&show" : ""}`;
  const fits = hash.length <= LONGEST;
  history.replaceState(null, "", fits && hash ? `#${hash}` : location.pathname);
  return fits;
}
