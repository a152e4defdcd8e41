import { watch } from "node:fs";
import { basename, dirname } from "node:path";

/** An editor saves in several steps. */
const SETTLING_MILLISECONDS = 150;

/** Calls `check` now, and after each save of the files or the Java beside them. Calls never overlap. */
export function onEachSave(paths: string[], ignored: string, check: () => Promise<void>): void {
  const names = paths.map((path) => basename(path));
  let turn = check();
  let isWaiting = false;
  let timer: NodeJS.Timeout | undefined;
  const again = (): void => {
    if (isWaiting) return;
    isWaiting = true;
    turn = turn.then(() => ((isWaiting = false), check()));
  };
  // Many editors replace a file, which a watch on the file itself would lose.
  for (const folder of new Set(paths.map((path) => dirname(path)))) {
    watch(folder, (_, name) => {
      if (!name || name === basename(ignored)) return;
      if (!names.includes(name) && !/^[^.].*\.java$/.test(name)) return;
      clearTimeout(timer);
      timer = setTimeout(again, SETTLING_MILLISECONDS);
    });
  }
}
