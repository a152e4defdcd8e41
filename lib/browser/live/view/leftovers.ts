import { element, placeNearTop } from "../../../page/dom.js";
import { isOtherQuestion } from "../questions.js";
import type { Edit } from "../store.js";

export const leftoversTitle = "Your edits to cells that this notebook no longer has";
const changedTitle =
  "The questions have changed since you answered them. Your earlier answers are kept here";

/** Shows the edits that this build of the page has no cell for, in place of any shown before. */
export function showLeftovers(edits: Map<string, Edit>): void {
  document.querySelector(".nb-leftovers")?.remove();
  if (edits.size === 0) return;
  const listings = [...edits.values()].map(({ source }) =>
    element("pre", { class: "nb-listing", tabindex: "0" }, source),
  );
  const title = [...edits.keys()].some(isOtherQuestion) ? changedTitle : leftoversTitle;
  const summary = element("summary", {}, title);
  placeNearTop(element("details", { class: "nb-leftovers nb-control" }, summary, ...listings));
}
