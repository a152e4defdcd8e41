import { element } from "../../../page/dom.js";
import { standingOf, verdictLabels } from "../../../page/hand-in.js";
import type { ExerciseResult } from "../../../page/results.js";

/** Marks each exercise beside its section in the table of contents. */
export function markContents(results: ExerciseResult[]): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>(".nb-contents a")];
  for (const old of document.querySelectorAll(".nb-contents .nb-marks")) old.remove();
  for (const result of results) {
    const [root, verdict] = [rootOf(result.cell), standingOf(result)];
    const link = root && links.findLast((one) => isAbove(one, root));
    if (!link) continue;
    const isOpen = verdict === "not-attempted" || verdict === "unchecked";
    const [sign, ...words] = verdictLabels[verdict].split(" ");
    const label = `${result.title}: ${words.join(" ")}`;
    const about = { role: "img", "aria-label": label, title: label, "data-verdict": verdict };
    const marks = link.querySelector(".nb-marks") ?? element("span", { class: "nb-marks" });
    marks.append(element("span", about, isOpen ? "○" : sign));
    link.append(marks);
  }
}

export function rootOf(cell: string): HTMLElement | null {
  return document.querySelector(`.nb-cell[data-cell-id="${CSS.escape(cell)}"]`);
}

function isAbove({ hash }: HTMLAnchorElement, root: Element): boolean {
  const heading = document.getElementById(decodeURIComponent(hash.slice(1)));
  return !!heading && !!(heading.compareDocumentPosition(root) & Node.DOCUMENT_POSITION_FOLLOWING);
}
