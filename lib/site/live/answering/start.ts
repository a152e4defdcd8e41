import type { LiveCell } from "../cell.js";
import { answeringPack } from "../packs.js";
import type { Edit } from "../store.js";
import { isAnswered } from "./wanted.js";

/** Gives the cells their boards, options and practice questions, once saved edits are in place. */
export function startAnswering(
  views: { cell: LiveCell; root: HTMLElement }[],
  leftovers: Map<string, Edit>,
  run: (cell: LiveCell) => Promise<unknown>,
): void {
  const leftover = (id: string): string | undefined => leftovers.get(id)?.source;
  for (const { cell, root } of views) {
    if (!isAnswered(cell.tags, cell.original)) continue;
    answeringPack()({ cell, root, leftover, run: () => run(cell) });
  }
}
