import type { LiveCell } from "../cell.js";
import type { LivePage } from "../live-page.js";
import { answeringPack } from "../packs.js";
import type { CellView } from "../view/cell.js";

/** Gives the cells their boards, options and practice questions, once saved edits are in place. */
export function startAnswering(page: LivePage): void {
  const answered = page.views.code.filter(({ cell }) => needsNoCode(cell));
  whenNeeded(answered, () => answered.forEach((view) => answeringPack()(view, page)));
}

function needsNoCode(cell: LiveCell): boolean {
  if (cell.hasTag("practice") || cell.hasTag("written-answer")) return true;
  return cell.hasTag("exercise") && /\bcheck\("[^"]+", "\w?"\)/.test(cell.original);
}

/** Waits for a cell to come near the screen, or to be tabbed to, changed, run or printed. */
function whenNeeded(views: CellView[], start: () => void): void {
  // A paper saved by an earlier version is brought up to date before anything can run it.
  if (views.some(({ cell }) => cell.hasTag("practice") && cell.isEdited)) return start();
  const waiting = new AbortController();
  const begin = (): void => {
    if (waiting.signal.aborted) return;
    waiting.abort();
    nearby.disconnect();
    start();
  };
  const nearby = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && begin(),
    { rootMargin: "50% 0px" },
  );
  for (const type of ["keydown", "beforeprint"])
    addEventListener(type, begin, { signal: waiting.signal });
  for (const { cell, root } of views) {
    nearby.observe(root);
    cell.listen(begin);
  }
}
