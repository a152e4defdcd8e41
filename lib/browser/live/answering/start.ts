import type { LiveCell } from "../cell.js";
import { answeringPack } from "../packs.js";
import type { Edit } from "../store.js";
import { isAnswered } from "./wanted.js";

interface View {
  cell: LiveCell;
  root: HTMLElement;
}

/** Gives the cells their boards, options and practice questions, once saved edits are in place. */
export function startAnswering(
  views: View[],
  leftovers: Map<string, Edit>,
  run: (cell: LiveCell) => Promise<unknown>,
): void {
  const answered = views.filter(({ cell }) => isAnswered(cell.tags, cell.original));
  const leftover = (id: string): string | undefined => leftovers.get(id)?.source;
  whenNeeded(answered, () => {
    for (const { cell, root } of answered) {
      answeringPack()({ cell, root, leftover, run: () => run(cell) });
    }
  });
}

/** Waits for a cell to come near the screen, or to be tabbed to, changed, run or printed. */
function whenNeeded(views: View[], start: () => void): void {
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
