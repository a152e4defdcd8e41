import { element, placeNearTop } from "../../../page/dom.js";
import type { Edit } from "../store.js";

export const leftoversTitle = "Your edits to cells that this notebook no longer has";

/** Shows the edits that a newer build of the page has no cell for. */
export function showLeftovers(edits: Map<string, Edit>): HTMLElement | undefined {
  if (edits.size === 0) return undefined;
  const listings = [...edits.values()].map(({ source }) =>
    element("pre", { class: "nb-listing", tabindex: "0" }, source),
  );
  const summary = element("summary", {}, leftoversTitle);
  const shown = element("details", { class: "nb-leftovers nb-control" }, summary, ...listings);
  placeNearTop(shown);
  return shown;
}
